use ozet::{Anchor, Article, Block, BlockKind, Format, Input, Options, Summary};
use serde_json::{Value, json};

use crate::{FERRY, LIBRARY, METHODS, summarize, try_summarize};

const REPORT: &str = "# Harbour report\n\nThis work is licensed under a Creative Commons licence.\n\n\
    ## 1. Tides\n\nThe spring tide flooded the quay. Pumps cleared the water.\n\n\
    ### 1.1 Damage\n\nTwo cranes lost their motors.\n\n\
    ## 2. Funding\n\nThe council pays for the wall. A levy covers the dredging. Banks lend the remainder.\n\n\
    ## 3. Status\n\nPhoto: the quay.\n\n\
    ## Acknowledgements\n\nWe thank the harbour master.\n\n\
    ## Appendix A: Forms\n\n### Claims\n\nSend the form by post.\n\n\
    ## License\n\nAnyone may copy this report.";

fn get_headings(summary: &Summary) -> Vec<Option<&str>> {
    summary.sections.iter().flatten().map(|section| section.heading.as_deref()).collect()
}

fn select_lead(text: &str, mut options: Value) -> Vec<usize> {
    options["method"] = json!("lead");
    summarize(text, options).selected
}

#[test]
fn every_method_selects_from_each_body_section() {
    for method in METHODS {
        let summary = summarize(REPORT, json!({ "method": method, "perSection": 2, "lang": "en" }));
        assert_eq!(get_headings(&summary), [Some("1. Tides"), Some("2. Funding")], "{method}");
        for section in summary.sections.iter().flatten() {
            let count = summary.selected.iter().filter(|index| (section.start..section.end).contains(index)).count();
            assert_eq!(count, 2, "{method}");
        }
    }
    assert_eq!(summarize(REPORT, json!({})).sections, None);
}

#[test]
fn pins_count_toward_their_section_and_may_be_back_matter() {
    assert_eq!(select_lead(REPORT, json!({ "perSection": 1 })), [1, 4]);
    assert_eq!(select_lead(REPORT, json!({ "perSection": 1, "pin": [3], "exclude": [4] })), [3, 5]);
    let summary = summarize(REPORT, json!({ "perSection": 1, "pin": [8] }));
    assert_eq!(get_headings(&summary).last(), Some(&Some("Acknowledgements")));
    assert_eq!(select_lead(REPORT, json!({ "perSection": u32::MAX })), [1, 2, 3, 4, 5, 6]);
}

#[test]
fn duplicate_is_selected_once_when_another_copy_is_in_a_full_section() {
    let repeated = "The tide came in.";
    let text = format!(
        "# T\n\n## A\n\nBoats left the quay. {repeated}\n\n## B\n\n{repeated}\n\n## C\n\n{repeated}\n\n\
         ## D\n\n{repeated} Gulls kept close watch."
    );
    assert_eq!(select_lead(&text, json!({ "perSection": 1 })), [0, 2, 5]);
}

#[test]
fn summary_is_never_empty() {
    assert_eq!(select_lead("# T\n\n## A\n\nYes. No.\n\n## B\n\nMaybe.", json!({ "perSection": 1 })), [0, 2]);
    assert_eq!(select_lead("© 2020 Ada Lane. All rights reserved.", json!({ "perSection": 1 })), [0]);
    assert!(!select_lead(REPORT, json!({ "perSection": 1, "exclude": [1, 2, 3, 4, 5, 6] })).is_empty());
}

#[test]
fn dominant_section_is_divided_into_its_subsections() {
    let text = "# T\n\n## Report\n\n### Tides\n\nThe tide came in.\n\n### Repairs\n\nThe quay needs stone.";
    assert_eq!(get_headings(&summarize(text, json!({ "perSection": 1 }))), [Some("Tides"), Some("Repairs")]);
}

#[test]
fn long_text_without_headings_is_cut_where_the_topic_changes() {
    let topics =
        [("Bees", "nectar", "hive", 9), ("Trains", "freight", "station", 16), ("Judges", "appeals", "court", 11)];
    let mut text = String::new();
    for (subject, object, location, count) in topics {
        text.extend(
            (0..count).map(|index| format!("{subject} bring {object} to the {location} on day {index}{count}. ")),
        );
    }
    let summary = summarize(text.as_str(), json!({ "method": "lead", "perSection": 1 }));
    assert_eq!((get_headings(&summary), &summary.selected), (vec![None; 3], &vec![0, 9, 25]));
    let options = Options { per_section: Some(1), ..Options::default() };
    assert!(
        Article::new(text, None)
            .unwrap()
            .render(&options, Format::Markdown)
            .unwrap()
            .contains("\n## Part 3\n\n- Judges")
    );
    for text in [FERRY, LIBRARY] {
        let summary = summarize(text, json!({ "perSection": 1 }));
        assert_eq!(summary.selected.len(), get_headings(&summary).len());
    }
}

#[test]
fn each_format_has_escaped_headings_and_locations() {
    let create_paragraph = |text: &str, anchor: Anchor| {
        let mut block = Block::new(BlockKind::Paragraph, text);
        block.anchors.push(anchor);
        block
    };
    let blocks = vec![
        Block::new(BlockKind::Title, "Port"),
        Block::new(BlockKind::Heading, "<b>Tides</b>"),
        create_paragraph("The tide came in.", Anchor { page: Some(3), ..Anchor::default() }),
        Block::new(BlockKind::Heading, "Repairs"),
        create_paragraph("The quay needs stone.", Anchor { time: Some(3725.5), ..Anchor::default() }),
    ];
    let article = Article::new(Input::Blocks(blocks), Some("en")).unwrap();
    let render = |format| article.render(&Options { per_section: Some(1), ..Options::default() }, format).unwrap();
    assert_eq!(
        render(Format::Text),
        "<b>Tides</b>\n  The tide came in. (p. 3)\n\nRepairs\n  The quay needs stone. (1:02:05)\n"
    );
    assert_eq!(
        render(Format::Markdown),
        "# Port\n\n## \\<b\\>Tides\\</b\\>\n\n- The tide came in. (p. 3)\n\n## Repairs\n\n- The quay needs stone. (1:02:05)\n"
    );
    assert!(render(Format::Html).contains(
        "Port</h1>\n<section class=\"summary\">\n<h2 dir=\"auto\">&lt;b&gt;Tides&lt;/b&gt;</h2>\n<ul>\n\
         <li dir=\"auto\">The tide came in. (p. 3)</li>\n</ul>\n"
    ));
}

#[test]
fn per_section_is_a_positive_budget() {
    let get_details = |options| json!(try_summarize(REPORT, options).unwrap_err().details());
    assert_eq!(get_details(json!({ "perSection": 0 }))["option"], "perSection");
    assert_eq!(get_details(json!({ "perSection": 1, "ratio": 0.5 }))["options"], json!(["ratio", "perSection"]));
}

#[test]
fn slides_and_short_clauses_are_kept() {
    let slides = "# Review\n\n## Revenue\n\n- Revenue up 12%\n- Europe flat\n\n## Plan\n\n- Hire 3 engineers\n- We will move the billing system in March.";
    assert_eq!(select_lead(slides, json!({ "perSection": 2 })), [0, 1, 2, 3]);
    let lease = "# Lease\n\n## 1. Rent\n\nIn short. The rent is due monthly.\n\n## 2. Pets\n\nNo pets.\n\n\
        ## 3. License\n\nThe tenant may use parking space 12.";
    assert_eq!(select_lead(lease, json!({ "perSection": 1 })), [1, 2, 3]);
}
