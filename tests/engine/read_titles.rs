//! Title selection across formats.

use serde_json::json;

use crate::summarize;

const BODY: &str = "The ferry runs on batteries from Monday. Fares fall in April.";

#[test]
fn title_is_the_text_that_names_the_whole_document() {
    for (file_name, header, expected_title) in [
        ("a.md", "---\ntitle: Tüzük\n---\n\n## Vapur Derneği Tüzüğü\n\n### Amaç", "Vapur Derneği Tüzüğü"),
        (
            "a.md",
            "# Ada Lane\n\n### 3 May\n\n# Why the island chose an electric ferry",
            "Why the island chose an electric ferry",
        ),
        ("a.md", "# Privacy Policy\n\n## Scope of this privacy policy", "Privacy Policy"),
        ("a.md", "---\nbook:\n  title: The Marram\n  year: 2026\n---", "The Marram"),
        ("a.md", "---\nbook:\n  title: The Marram\ntitle: A review\n---", "A review"),
        ("a.md", "# Memorandum\n\n**To:** The council\n\n**Re:** The new ferry", "The new ferry"),
        ("a.txt", "From: Ada Lane\nDate: 3 May 2026\nSubject: The new ferry", "The new ferry"),
    ] {
        let text = format!("{header}\n\n{BODY}\n");
        let summary =
            summarize(ozet::extract_document(text.as_bytes(), Some(file_name), None).unwrap().input, json!({}));
        assert!(summary.outline.iter().all(|entry| !["Tüzük", "Ada Lane"].contains(&entry.text.as_str())), "{header}");
        assert_eq!((summary.title.as_deref(), summary.sentences.len()), (Some(expected_title), 2), "{header}");
    }
}
