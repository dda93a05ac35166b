//! Fuzzes layout analysis, sentence splitting and tokenization.
#![no_main]

use ozet::{Article, Format, Method, Options};

fn filter_alphanumeric(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|c| c.is_alphanumeric())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = &*String::from_utf8_lossy(bytes);
    let lang = [None, Some("en"), Some("tr"), Some("und")][bytes.len() % 4];
    let Ok(article) = Article::new(text, lang) else {
        assert_eq!(
            filter_alphanumeric(text).next(),
            None,
            "`Article::new` rejected a text with alphanumeric characters"
        );
        return;
    };
    let method = [Method::Auto, Method::Hybrid, Method::Tf][bytes.len() % 3];
    let options = Options { method: Some(method), explain: Some(true), ..Options::default() };
    let summary = article.summarize(&options).expect("`summarize` accepts every valid article");
    assert!(!summary.selected.is_empty());
    let mut previous_end = 0;
    for sentence in &summary.sentences {
        assert!(previous_end <= sentence.start && sentence.score.is_finite());
        assert!(!sentence.text.is_empty() && !sentence.text.contains('\n'));
        assert!(filter_alphanumeric(&text[sentence.start..sentence.end]).eq(filter_alphanumeric(&sentence.text)));
        previous_end = sentence.end;
    }

    let html = article
        .render(&Options { explain: None, ..options }, Format::Html)
        .expect("`render` accepts every valid article");
    let body = html.split_once("</style>").expect("the HTML has a style element").1;
    let text_content: String = body.split('<').filter_map(|part| Some(part.split_once('>')?.1)).collect();
    let text_content = text_content.replace("&lt;", "").replace("&gt;", "").replace("&amp;", "");
    assert!(
        filter_alphanumeric(&text_content).eq(filter_alphanumeric(text)),
        "the HTML text content differs from the input"
    );
});
