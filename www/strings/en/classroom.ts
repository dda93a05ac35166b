/** English strings of the classroom views. */
import type { Method } from "#bindings";
import { formatCount } from "./controls.ts";
import { explanations } from "./explanations.ts";

const pluralize = (quantity: number, noun: string) => `${formatCount(quantity)} ${noun}${quantity === 1 ? "" : "s"}`;

const GRAPH_OPERANDS =
  "Each sentence passes on 0.85 × its score × the similarity of the two / the sum of its column above.";

export const classroomStrings = {
  explanations,
  classroomEmptyTextHint: "There is no text yet. Choose a sample above, drop a file here, or type one in the reader.",
  sentence: "Sentence",
  selectedLabel: "picked",
  humanBaseline: "People, against each other",
  withStopWords: "with stop words",
  customWeights: "own weights",
  metrics: {
    method: "Method",
    ratio: "Length",
    documents: "Texts",
    precision: "Precision",
    recall: "Recall",
    f: "F",
    rouge1: "ROUGE-1",
    rouge2: "ROUGE-2",
    rougeL: "ROUGE-L",
    milliseconds: "ms",
    versusLead: "Against first sentences",
  },
  metricsHelp:
    "Precision is the share of a method's picks that were yours too, and recall the share of yours that it found. With equally many picks they are equal, and so is F.",

  compare: {
    heading: "Compare the methods",
    guran: "Güran's comparison",
    orasan: "Orăsan's comparison",
    addMethod: "Add a method",
    help: "✓ is a pick and the bar its score. Click a method to change it.",
    formatColumn: (letter: string) => `Column ${letter}`,
    tableLabel: "Picks",
    formatTruncationNotice: (shownCount: number, totalCount: number) =>
      `This text is long: only ${shownCount} of its ${formatCount(totalCount)} sentences are shown, the first that some method picks.`,
    agreement: "Agreement",
    agreementHelp: "F between two methods' picks: 100 for the same sentences, 0 for none in common.",
  },

  inside: {
    source: "Source",
    formatTruncationNotice: (shownCount: number, totalCount: number) =>
      `Only the top ${shownCount} of the ${formatCount(totalCount)} sentences are shown. The numbers come from all of them.`,
    focusHelp: "Click a sentence's number to read it.",
    formatMatrixHeading: (weighting: string) => `The term × sentence matrix, weighted ${weighting}`,
    formatMatrixHelp: (shownCount: number, totalCount: number) =>
      `The heaviest ${shownCount} of ${formatCount(totalCount)} terms. An empty cell is 0.`,
    weight: "weight",
    countDefinition: "f is the term's count in the sentence.",
    maxCountDefinition: "max f is the highest count in that sentence.",
    sentenceFrequencyDefinition: "n is the number of sentences that have the term.",
    topics: "Its strongest topics",
    topicsHelp: "A topic's singular value σ says how much of the matrix it accounts for.",
    topic: "Topic",
    singularValue: "Singular value",
    topTerms: "Top terms",
    topicSentence: "The sentence that it picks",
    byTopic: "II-A reads Vᵀ by rows",
    byTopicHelp: "Each topic takes the largest entry whose sentence is still free (framed), until the summary is full.",
    byLength: "II-B reads it by columns",
    byLengthHelp:
      "Each entry above is multiplied by its topic's σ². A column's length is the square root of the sum of its squares, and the longest are taken (framed).",
    otherTopics: "All other topics",
    columnLength: "Length",
    difference: "Why they differ",
    differenceHelp:
      "II-A gives a weak topic a sentence just as it does a strong one, so it covers more ground and may take a side issue. II-B may take several sentences on the main topic, and can take one that is second in many topics and first in none.",
    formatOnlyIn: (algorithm: string) => `Only in ${algorithm}:`,
    termScores: "The highest-scoring terms",
    formatCorpusSum: (documentFrequency: number, documentCount: number, occurrenceCount: number) =>
      `Σ over ${formatCount(documentCount)} documents, with ${formatCount(occurrenceCount)} occurrences in ${formatCount(documentFrequency)} of them`,
    formatExampleIntroduction: (term: string, count: number, wordCount: number) =>
      `These sums are looked up: a background stores them without their addends. Here is the same formula for “${term}” with this text's sentences as the documents, where cf = ${formatCount(count)} of W = ${formatCount(wordCount)} words.`,
    wordSums: "A sentence is the sum of its words",
    wordSumsHelp: "Click a sentence's number for the formula of each of its words. ✓ is a pick.",
    contributions: "What each score is made of",
    contributionsHelp:
      "The parts add up to the score on the right. Click a sentence's number for all of them, with their arithmetic. ✓ is a pick.",
    stepHelp: "A pick shows its score at its step, and any other sentence its score before step 1.",
    formatStep: (stepNumber: number) => `step ${stepNumber}`,
    formatMainPart: (label: string) => `most moved by “${label}”`,
    sum: "Sum",
    otherSentences: "Others",
    addends: {
      network: "Network's output",
      "word-weights": "Learnt weights of its words",
      "other-sentences": "All other sentences",
    } as Record<string, string>,
    /** What the numbers of each method's expressions are. */
    operands: {
      auto: "The network's output cannot be worked out by hand. The lines indented under it add up to it: they estimate what moved it from the output for this text's average sentence.",
      features: "Each part is weight × value.",
      hybrid:
        "Each part is share × (that method's score − its lowest in the text) / (its highest − its lowest). Choose that method to see its scores.",
      mi: "A sentence of n words that has the term f times adds n / W × ln((f / n) / (cf / W)).",
      ig: "A sentence of n words that has the term f times adds f / W × ln((f / n) / (cf / W)), and the same for its other words.",
      lexrank: GRAPH_OPERANDS,
      textrank: GRAPH_OPERANDS,
      luhn: "The best cluster is underlined, and its significant words are shaded.",
      sumbasic:
        "A term adds its count in the sentence × P(t) / the sentence's words. P(t) is its count in the text / the text's words, squared after each pick that has it. Words on the stop list are not counted.",
      kl: "A term adds P(t) × ln(1 + its count in the sentence / (its count in the summary + 0.1)). The sentence's length costs ln(1 + its words / (the summary's words + 0.1 × the text's terms)). Words on the stop list are not counted.",
    } as Partial<Record<Method, string>>,
    formatOtherAddends: (addendCount: number) => `Other parts (${formatCount(addendCount)})`,
    pairExample: "The similarity of the closest two",
    cosineHelp:
      "Each shared term adds its counts in the two × ln(N / the sentences that have it)² / the lengths of the two TF-IDF vectors.",
    overlapHelp:
      "Each shared term adds 1 / (ln |i| + ln |j|), where |i| is a sentence's number of words that are not on the stop list.",
    similarities: "How similar each two sentences are",
    similaritiesHelp: "Each row starts with the sentence's final score. ✓ is a pick.",
  },

  annotate: {
    heading: "Be the annotator",
    readingTest: "Reading test",
    readingHelp: "Read this summary, and answer from it alone. If it does not say, guess. The whole text comes next.",
    submitAnswers: "Go on to the text",
    formatInstruction: (requiredCount: number) =>
      `Pick the ${pluralize(requiredCount, "sentence")} that best sum up this text`,
    formatSelectionCount: (selectedCount: number, requiredCount: number) =>
      `${selectedCount} of ${requiredCount} picked${selectedCount > requiredCount ? `: take ${selectedCount - requiredCount} away` : ""}`,
    submitSelection: "Score the methods",
    results: "The methods against your picks",
    code: "Your code",
    codeHelp: "Send it to your lecturer. It holds your picks and answers, and not your name.",
    abstract: "An abstract, for ROUGE",
    fit: "Fit the sliders to my picks",
    formatFitResult: (fBefore: string, fAfter: string) =>
      `F is ${fBefore} with the paper's weights and ${fAfter} with these. A fit to one text flatters itself: try the same weights on another.`,
    showSliders: "See the sliders",
    editSelection: "Change my picks",
    nextStudent: "Next student",
  },

  exercise: {
    open: "Open an exercise…",
    close: "Close the exercise",
    help: "Students pick 30% of the sentences of this text. With questions, they first read one method's summary and answer them. Mark each right answer.",
    addQuestion: "Add a question",
    formatQuestion: (questionNumber: number) => `Question ${questionNumber}`,
    prompt: "What is asked",
    formatChoice: (choiceNumber: number) => `Choice ${choiceNumber}`,
    formatCorrectChoice: (choiceNumber: number) => `Choice ${choiceNumber} is right`,
    methods: "Each student reads one of these, by chance",
    create: "Make the exercise",
    formatCounts: (requiredCount: number, questionCount: number) =>
      `${pluralize(requiredCount, "pick")}, ${pluralize(questionCount, "question")}`,
    save: "Save the exercise file",
    saveKey: "Save the answer key",
    answerKey: "Right answers",
    keyHelp:
      "The exercise file and the link hold no right answers. Keep the answer key: it opens the exercise with them.",
    missingKeyHelp: "This copy lacks right answers. To mark the reading test, open your answer key, or set them below.",
    link: "Link for students",
  },

  class: {
    heading: "The whole class",
    exerciseHeading: "Hand out an exercise",
    codes: "Paste the students' codes",
    codesPlaceholder: "As they come out of the chat: names and times do no harm. Or drop the saved chat here.",
    formatStudentCount: (studentCount: number) => `${pluralize(studentCount, "student")}.`,
    formatAgreement: (fScore: string) => `They agree with each other at F ${fScore}.`,
    formatSkippedLine: (lineNumber: number, cause: string) => `Line ${formatCount(lineNumber)} is left out ${cause}.`,
    rejectionCauses: {
      mistyped: "because its code is mistyped",
      "other-exercise": "because its code is for another text or other questions",
      "other-version": "because its code is from a later ozet",
      replaced: "because that student sent a newer code",
    },
    export: "Save the picks as a corpus",
    votes: "Votes",
    ranking: "The methods against the class",
    students: "Students",
    correctAnswers: "Right answers",
    accuracy: "Share",
    sampleSizeWarning: "With a few students to a method, chance alone makes large differences.",
  },

  corpus: {
    heading: "Run a paper's experiment",
    open: "Open a corpus…",
    useSamples: "Use the samples",
    samplesNote:
      "These are the four samples. Their picks are model-labelled, not people's, so they only show how this works. Drop a corpus in JSON Lines, JSON or CSV here for real results.",
    grid: "Grid",
    grids: { guran: "Güran: features and LSA", orasan: "Orăsan: term specificity", methods: "Every method" },
    run: "Run again",
    cancel: "Cancel",
    progress: "Progress",
    cancelled: "Stopped.",
    formatDocumentCount: (documentCount: number) => `${pluralize(documentCount, "text")} measured.`,
    export: "Save as CSV",
    table: "Results",
    chartHelp:
      "The chart shows F, or else ROUGE-1, less that of the first sentences, with its 95% interval. A dot is filled if its interval leaves out 0.",
    formatInterval: (low: string, high: string) => `95% interval from ${low} to ${high}`,
    formatSkippedLine: (lineNumber: number, cause: string) => `Line ${formatCount(lineNumber)} is left out. ${cause}`,
    formatMoreSkippedLines: (lineCount: number) => `Lines left out besides: ${formatCount(lineCount)}.`,
    formatIncompleteRows: (cause: string) => `Some rows lack texts. ${cause}`,
    lemmasUnsupported: "Lemmas are for English only.",
    formatFailure: (cause: string) => `The corpus could not be measured. ${cause}`,
  },
};
