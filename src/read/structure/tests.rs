use super::infer_structure;
use crate::text::BlockKind::{self, *};
use crate::text::{Anchor, Block};

const PROSE: &str = "The marsh was surveyed in 2019, and the oldest part of it held three times as much carbon as the \
                     youngest part, which was grazed by sheep.";

/// Checks the inferred kind of each text. A leading `# ` marks a heading.
#[track_caller]
fn assert_kinds(cases: &[(&str, BlockKind)]) {
    let create_block =
        |text: &str| text.strip_prefix("# ").map_or(Block::new(Paragraph, text), |text| Block::new(Heading, text));
    let blocks = infer_structure(cases.iter().map(|(text, _)| create_block(text)).collect());
    let actual: Vec<_> = cases.iter().zip(blocks).map(|((text, _), block)| (*text, block.kind)).collect();
    assert_eq!(actual, cases);
}

#[test]
fn captions_are_distinguished_from_sentences_about_figures() {
    assert_kinds(&[
        (PROSE, Paragraph),
        ("Figure 3: The marsh. It is wet.", Caption),
        ("Fig. 2 Map of the site.", Caption),
        ("ŞEKİL 4.1. Sazlık.", Caption),
        ("TABLE IV", Caption),
        ("Kaynak: TÜİK", Caption),
        ("Figure 3 shows the marsh.", Paragraph),
        ("Table 2.1 lists the cores.", Paragraph),
        ("Tablo 2'de sonuçlar var.", Paragraph),
        ("Tablo 1 Türkiye'deki dağılımı gösterir.", Paragraph),
    ]);
}

#[test]
fn references_need_a_heading_and_citations() {
    for heading in ["References", "7. KAYNAKÇA", "Literaturverzeichnis", "参考文献"] {
        assert_kinds(&[
            (PROSE, Paragraph),
            (heading, Heading),
            ("Lane, A. (2019). Salt marshes. Tern Press.", Reference),
            ("Ode, B. Tides.", Reference),
            ("# Tan, Cem, and Bo Ode", Heading),
            ("Tan, C. (2020). Mud. Tern Press.", Reference),
            (PROSE, Paragraph),
        ]);
    }
    assert_kinds(&[(PROSE, Paragraph), ("# References", Heading), (PROSE, Paragraph)]);
}

#[test]
fn contents_end_at_the_first_heading() {
    assert_kinds(&[
        ("Marshes", Title),
        ("Contents", Contents),
        ("1 Sites 2", Contents),
        ("2 Cores 5", Contents),
        ("3 Carbon . . . . . 9", Contents),
        ("Preface . . . . . clxiii", Contents),
        ("1 Sites", Heading),
        (PROSE, Paragraph),
    ]);
}

#[test]
fn bylines_and_signatures_are_metadata() {
    assert_kinds(&[
        ("Marshes", Title),
        ("By Ada Lane", Metadata),
        ("Department of Biology, Tern University", Metadata),
        ("By March the marsh was dry.", Paragraph),
        (PROSE, Paragraph),
        ("Keywords: marsh, carbon", Metadata),
        ("² Tern Institute, Port Averley", Metadata),
        ("# Attendees", Heading),
        ("Bo Tan (Norda)", Metadata),
        (PROSE, Paragraph),
        ("Yours sincerely,", Metadata),
        ("Ada Lane", Metadata),
        ("The cores are enclosed.", Paragraph),
    ]);
}

#[test]
fn headings_are_inferred_only_if_the_format_marks_none() {
    let body = (PROSE, Paragraph);
    assert_kinds(&[body, ("Grazing", Heading), body]);
    assert_kinds(&[
        body,
        ("# Figure 1: Sites", Heading),
        body,
        ("# Cores", Heading),
        body,
        ("Grazing", Paragraph),
        body,
    ]);
}

#[test]
fn speech_and_mail_paragraphs_are_never_headings() {
    for anchor in
        [Anchor { time: Some(1.0), ..Anchor::default() }, Anchor { speaker: Some("Ada".into()), ..Anchor::default() }]
    {
        let create_block = |text| Block { anchors: vec![anchor.clone()], ..Block::new(Paragraph, text) };
        let blocks = ["Good morning", PROSE, "Summary", PROSE].map(create_block).to_vec();
        assert_eq!(infer_structure(blocks.clone()), blocks);
    }
}

#[test]
fn numbered_citations_need_no_heading_and_can_be_fragmented() {
    assert_kinds(&[
        (PROSE, Paragraph),
        ("[1] A. Lane, Salt Marshes (Tern Press, 2019).", Reference),
        ("[2] B. Ode and C. Tan, Estuar. Res.", Reference),
        ("82, 1538 (1999).", Reference),
        ("[3] C. Tan, Mud (Tern Press, 2020).", Reference),
        ("[4] C. Tan, Sand (Tern Press, 2021).", Reference),
        (PROSE, Paragraph),
    ]);
}

#[test]
fn authors_addresses_and_notices_are_metadata() {
    assert_kinds(&[
        ("Marshes", Title),
        ("Prof. Dr. Ada Lane", Metadata),
        ("Bo Tan²", Metadata),
        (PROSE, Paragraph),
        ("12 Harbor Street, Averley, ME 04101", Metadata),
        ("Liman Mah. Deniz Cad. No: 8 İzmit", Metadata),
        ("Table: Carbon by site.", Caption),
        ("Copyright 2026 Tern Press.", Metadata),
        ("Tern Press. All rights reserved.", Metadata),
        ("This article is distributed under a Creative Commons licence.", Metadata),
        ("Copyright law protects the map, which says that all rights reserved by the town stay.", Paragraph),
        ("The town now publishes its maps under a Creative Commons licence.", Paragraph),
    ]);
}

#[test]
fn statements_are_metadata_and_an_ambiguous_one_only_at_the_end_of_a_paper() {
    let body = [(PROSE, Paragraph); 6];
    let references = [("# References", Heading), ("Lane, A. (2019). Salt marshes. Tern Press.", Reference)];
    let thanks = [("# Acknowledgments", Heading), ("We thank the shepherds.", Metadata)];
    let create_funding = |kind| [("# Funding", Heading), ("The town paid for the survey.", kind)];
    let run_in = [("Competing interests: We have none.", Metadata)];
    assert_kinds(&[&body[..], &run_in, &thanks, &create_funding(Metadata), &references].concat());
    assert_kinds(&[&body[..], &thanks, &create_funding(Paragraph)].concat());
    assert_kinds(&[&body[..], &create_funding(Paragraph), &[("# Cores", Heading)], &body, &references].concat());
    assert_kinds(&[(PROSE, Paragraph), ("# Acknowledgments", Heading), (PROSE, Paragraph)]);
}
