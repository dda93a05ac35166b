//! Determines the title of a page, without the name of its site.

use dom_query::Document;
use dom_smoothie::Article;

use crate::text::Block;
use crate::unicode::chars::{collapse_whitespace, truncate_chars};

/// Bounds the cost of comparing each heading with the title.
const MAX_TITLE_CHARS: usize = 1000;
const SEPARATORS: [&str; 8] = [" | ", " - ", " – ", " — ", " · ", " » ", " :: ", " • "];

pub struct PageTitle {
    /// The text of `<title>`.
    element_text: String,
    /// The title in the metadata, or Readability's abbreviation of `element_text`.
    metadata_title: String,
    site_name: String,
}

impl PageTitle {
    pub fn new(document: &Document, article: Option<Article>) -> Self {
        let element_text = clean_title(&document.select_single("title:not(svg title)").text());
        let (title, site_name) = article.map(|article| (article.title, article.site_name)).unzip();
        let metadata_title =
            title.filter(|title| !title.is_empty()).map_or_else(|| element_text.clone(), |title| clean_title(&title));
        Self { element_text, metadata_title, site_name: normalize_title(&site_name.flatten().unwrap_or_default()) }
    }

    /// Prefers the printed title: a heading that the metadata confirms, or else the last `<h1>`. `header` holds the
    /// blocks before the article's first paragraph.
    pub fn resolve<'a>(&self, header: impl Iterator<Item = &'a Block>) -> Option<String> {
        let titles = [&self.element_text, &self.metadata_title];
        let segments: Vec<_> = titles.iter().flat_map(|title| split_title(title)).map(normalize_title).collect();
        let titles = titles.map(|title| normalize_title(title));
        let is_confirmed = |heading: &&&Block| {
            let text = normalize_title(&heading.text);
            segments.contains(&text)
                || titles.iter().any(|title| text.len() * 2 >= title.len() && title.contains(&text))
        };
        let site_names = self.get_site_names();
        let is_candidate =
            |block: &&Block| block.kind.is_heading() && !site_names.contains(&normalize_title(&block.text));
        let headings: Vec<_> = header.filter(is_candidate).collect();
        let heading =
            headings.iter().rfind(is_confirmed).or_else(|| headings.iter().rfind(|heading| heading.level <= Some(1)));
        heading.map(|heading| heading.text.clone()).or_else(|| self.strip_site_name(&site_names))
    }

    /// The declared name, and the last segment of `<title>` unless it is the longest.
    fn get_site_names(&self) -> [String; 2] {
        let segments = split_title(&self.element_text);
        let suffix = segments.last().filter(|last| segments.iter().any(|segment| segment.len() > last.len()));
        [self.site_name.clone(), normalize_title(suffix.unwrap_or(&""))]
    }

    fn strip_site_name(&self, site_names: &[String]) -> Option<String> {
        let mut title = self.metadata_title.as_str();
        for separator in SEPARATORS {
            let is_site_name = |segment: &str| site_names.contains(&normalize_title(segment));
            title = title.rsplit_once(separator).filter(|(_, last)| is_site_name(last)).map_or(title, |(rest, _)| rest);
            title =
                title.split_once(separator).filter(|(first, _)| is_site_name(first)).map_or(title, |(_, rest)| rest);
        }
        (!title.is_empty()).then(|| title.to_owned())
    }
}

fn split_title(title: &str) -> Vec<&str> {
    SEPARATORS
        .iter()
        .fold(vec![title], |parts, separator| parts.into_iter().flat_map(|part| part.split(separator)).collect())
}

fn normalize_title(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

fn clean_title(text: &str) -> String {
    collapse_whitespace(truncate_chars(text, MAX_TITLE_CHARS))
}
