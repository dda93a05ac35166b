//! The order of Turkish inflectional suffixes, as a state machine.
//!
//! In a suffix, A is a or e and I is ı, i, u or ü, by vowel harmony. D is d or t and C is c or ç,
//! by the consonant before. K is k, or ğ before a vowel. Y, S and N are the buffer letters y, s and
//! n, written only after a vowel; J is an I written only after a consonant.

use std::ops::Range;
use std::sync::OnceLock;

use strum::EnumCount;

#[derive(Clone, Copy, PartialEq, Eq, EnumCount)]
pub enum State {
    Noun,
    Plural,
    Possessed,
    /// After the third-person possessive, whose case endings take an n.
    ThirdPossessed,
    Locative,
    Relative,
    Predicate,
    Person,
    Copula,
    ShortPerson,
    Verb,
    Causative,
    Passive,
    Negative,
    Polarity,
    Tensed,
    Past,
    End,
}

use State::*;

/// Returns the suffix transitions from `state`, and its epsilon transition.
#[rustfmt::skip]
fn get_transitions(state: State) -> (&'static [(&'static str, State)], Option<State>) {
    match state {
        Noun => (&[("lAr", Plural)], Some(Plural)),
        Plural => (&[("SI", ThirdPossessed), ("Jm", Possessed), ("Jn", Possessed), ("JmIz", Possessed), ("JnIz", Possessed)], Some(Possessed)),
        Possessed => (&[("YI", End), ("YA", End), ("DA", Locative), ("NIn", Locative), ("DAn", Predicate), ("YlA", Predicate), ("CA", End)], Some(Predicate)),
        ThirdPossessed => (&[("nI", End), ("nA", End), ("ndA", Locative), ("nIn", Locative), ("ndAn", Predicate), ("YlA", Predicate), ("ncA", End)], Some(Predicate)),
        Locative => (&[("ki", Relative)], Some(Predicate)),
        Relative => (&[("ler", Plural)], Some(ThirdPossessed)),
        Predicate => (&[("YDI", ShortPerson), ("YsA", ShortPerson), ("YmIş", Person), ("Yken", End)], Some(Person)),
        Person => (&[("YIm", Copula), ("sIn", Copula), ("YIz", Copula), ("sInIz", Copula)], Some(Copula)),
        Copula => (&[("DIr", End), ("DIrlAr", End)], Some(End)),
        ShortPerson => (&[("m", End), ("n", End), ("k", End), ("nIz", End), ("lAr", End)], Some(End)),
        Verb => (&[("DIr", Causative)], Some(Causative)),
        Causative => (&[("Il", Passive), ("Jn", Passive), ("nIl", Passive)], Some(Passive)),
        Passive => (&[("YAbil", Polarity), ("mA", Negative), ("YAmA", Negative), ("mIyor", Tensed), ("YAmIyor", Tensed)], Some(Polarity)),
        Negative => (&[("z", Tensed), ("m", End), ("yIz", End), ("yAbil", Polarity)], Some(Polarity)),
        Polarity => (&[
            ("DI", Past), ("sA", Past), ("Jyor", Tensed), ("Jr", Tensed), ("Ar", Tensed), ("mAlI", Tensed), ("mAktA", Tensed),
            ("mIş", Tensed), ("mIş", Noun), ("YAcAK", Tensed), ("YAcAK", Noun), ("DIK", Noun), ("YAn", Noun), ("mA", Noun), ("mAK", Possessed),
            ("YIp", End), ("YArAk", End), ("YIncA", End), ("mAksIzIn", End),
            ("YAlIm", End), ("YAyIm", End), ("sIn", End), ("sInlAr", End), ("YIn", End), ("YInIz", End),
        ], Some(End)),
        Tensed => (&[("lAr", Predicate)], Some(Predicate)),
        Past => (&[("YDI", ShortPerson), ("YsA", ShortPerson)], Some(ShortPerson)),
        End => (&[], None),
    }
}

#[rustfmt::skip]
const ALPHABET: [char; 35] = [
    'a', 'e', 'ı', 'i', 'o', 'ö', 'u', 'ü', 'â', 'î', 'û', 'f', 's', 't', 'k', 'ç', 'ş', 'h', 'p',
    'b', 'c', 'd', 'g', 'ğ', 'j', 'l', 'm', 'n', 'q', 'r', 'v', 'w', 'x', 'y', 'z',
];
const VOWELS: Range<usize> = 0..11;
const VOICELESS: Range<usize> = 11..19;

/// Returns the index of `letter` in `ALPHABET`.
#[inline(always)]
pub fn get_letter_index(letter: char) -> Option<usize> {
    static INDEXES: [u8; 0x160] = {
        let (mut indexes, mut index) = ([u8::MAX; 0x160], 0);
        while index < ALPHABET.len() {
            indexes[ALPHABET[index] as usize] = index as u8;
            index += 1;
        }
        indexes
    };
    INDEXES.get(letter as usize).map(|&index| usize::from(index)).filter(|&index| index < ALPHABET.len())
}

#[inline(always)]
pub fn is_vowel(c: char) -> bool {
    get_letter_index(c).is_some_and(|index| VOWELS.contains(&index))
}

/// The last letter and last vowel, which determine the surface form of the next suffix.
#[derive(Clone, Copy)]
pub struct PhoneticContext {
    last: char,
    vowel: char,
}

impl PhoneticContext {
    pub fn from_root(root: &str) -> Option<Self> {
        Some(Self { last: root.chars().next_back()?, vowel: root.chars().rfind(|&c| is_vowel(c))? })
    }

    /// Many loan words with a back vowel take front suffixes: saati, kontrolü, hali.
    pub fn as_loan_word(self) -> Option<Self> {
        let vowel = match self.vowel {
            'a' | 'â' => 'e',
            'o' | 'u' | 'û' => 'ü',
            _ => return None,
        };
        matches!(self.last, 'l' | 't').then_some(Self { vowel, ..self })
    }

    pub fn get_high_vowel(self) -> char {
        match self.vowel {
            'a' | 'ı' | 'â' => 'ı',
            'o' | 'u' | 'û' => 'u',
            'ö' | 'ü' => 'ü',
            _ => 'i',
        }
    }

    pub fn get_low_vowel(self) -> char {
        if matches!(self.get_high_vowel(), 'ı' | 'u') { 'a' } else { 'e' }
    }

    fn is_voiceless(self) -> bool {
        get_letter_index(self.last).is_some_and(|index| VOICELESS.contains(&index))
    }

    /// Contexts with the same class index take the same surface forms.
    fn get_class_index(self) -> usize {
        let vowel = ['ı', 'i', 'u'].iter().position(|&high| high == self.get_high_vowel()).unwrap_or(3);
        3 * vowel + usize::from(is_vowel(self.last)) + 2 * usize::from(self.is_voiceless())
    }

    /// Returns the surface form of `suffix` in this context, with `k` for K, and the resulting context.
    fn realize_suffix(mut self, suffix: &str, k: char) -> (String, Self) {
        let mut surface_form = String::new();
        for symbol in suffix.chars() {
            let letter = match symbol {
                'Y' | 'S' | 'N' if !is_vowel(self.last) => continue,
                'J' if is_vowel(self.last) => continue,
                'I' | 'J' => self.get_high_vowel(),
                'A' => self.get_low_vowel(),
                'D' if self.is_voiceless() => 't',
                'C' if self.is_voiceless() => 'ç',
                'K' => k,
                other => other.to_ascii_lowercase(),
            };
            surface_form.push(letter);
            self = Self { last: letter, vowel: if is_vowel(letter) { letter } else { self.vowel } };
        }
        (surface_form, self)
    }
}

const CONTEXT_COUNT: usize = 12;

/// The transitions from one state and context, indexed by the first letter of their surface form.
struct Node([Vec<Transition>; ALPHABET.len()]);

struct Transition {
    surface_form: String,
    /// For a suffix that ends in K, whether a vowel must follow or must not.
    before_vowel: Option<bool>,
    state: State,
    context: PhoneticContext,
    node_index: usize,
}

fn get_node_index(state: State, context: PhoneticContext) -> usize {
    state as usize * CONTEXT_COUNT + context.get_class_index()
}

impl Node {
    fn new(state: State, context: PhoneticContext) -> Self {
        let mut transitions = [const { Vec::new() }; ALPHABET.len()];
        let epsilon_closure = std::iter::successors(Some(state), |&state| get_transitions(state).1);
        for &(suffix, state) in epsilon_closure.flat_map(|state| get_transitions(state).0) {
            let endings: &[_] =
                if suffix.ends_with('K') { &[('k', Some(false)), ('ğ', Some(true))] } else { &[('k', None)] };
            for &(k, before_vowel) in endings {
                let (surface_form, context) = context.realize_suffix(suffix, k);
                let first = surface_form.chars().next().and_then(get_letter_index).expect("a suffix has letters");
                transitions[first].push(Transition {
                    surface_form,
                    before_vowel,
                    state,
                    context,
                    node_index: get_node_index(state, context),
                });
            }
        }
        Self(transitions)
    }
}

/// Whether `rest` is a valid suffix sequence from `state`.
pub fn accepts_suffixes(state: State, context: PhoneticContext, rest: &str) -> bool {
    rest.is_empty() || accepts_from_node(get_node_index(state, context), state, context, rest)
}

fn accepts_from_node(node_index: usize, state: State, context: PhoneticContext, rest: &str) -> bool {
    static NODES: [OnceLock<Box<Node>>; State::COUNT * CONTEXT_COUNT] = [const { OnceLock::new() }; _];
    let Some(first) = rest.chars().next().and_then(get_letter_index) else { return false };
    NODES[node_index].get_or_init(|| Box::new(Node::new(state, context))).0[first].iter().any(|transition| {
        // An inline comparison is faster than a `memcmp` call at this length.
        let matches = rest.len() >= transition.surface_form.len()
            && transition.surface_form.bytes().zip(rest.bytes()).all(|(a, b)| a == b);
        matches && {
            let rest = &rest[transition.surface_form.len()..];
            transition.before_vowel.is_none_or(|expected| rest.starts_with(is_vowel) == expected)
                && (rest.is_empty()
                    || accepts_from_node(transition.node_index, transition.state, transition.context, rest))
        }
    })
}
