//! Text for the formulas and emoji images in a sentence, which would have another meaning without them.
//! www/dom/inline-objects.ts is the counterpart for a live DOM.

use dom_query::NodeRef;

use super::elements::has_class_or_role;

/// The wrappers of KaTeX, MathJax and MediaWiki.
const FORMULA_CLASSES: &[&str] = &["katex", "MathJax", "mwe-math-element"];
const TOKEN_TAGS: &[&str] = &["mi", "mn", "mo", "mtext"];
/// Without its layout, such MathML reads as another value: the fraction 1/2 as 12.
#[rustfmt::skip]
const LAYOUT_TAGS: &[&str] =
    &["mfrac", "msqrt", "mroot", "msub", "msup", "msubsup", "munder", "mover", "munderover", "mmultiscripts", "mtable"];
const OMISSION_MARK: &str = "[…]";

/// Returns the text that replaces the content of `node`, or `None` if it is neither a formula nor an emoji.
pub fn get_object_text(node: NodeRef, name: &str) -> Option<String> {
    if name == "img" {
        return has_class_or_role(node, &["emoji", "wp-smiley"]).then(|| node.attr_or("alt", "").to_string());
    }
    if !["math", "mjx-container"].contains(&name) && !has_class_or_role(node, FORMULA_CLASSES) {
        return None;
    }
    let find_elements = |tags: &'static [&str]| {
        node.descendants_it().filter(move |descendant| tags.iter().any(|tag| descendant.has_name(tag)))
    };
    let tokens: String = find_elements(TOKEN_TAGS).map(|token| token.text().trim().to_owned()).collect();
    if !tokens.is_empty() && find_elements(LAYOUT_TAGS).next().is_none() {
        return Some(tokens);
    }
    let source = find_elements(&["annotation"]).find(|source| &*source.attr_or("encoding", "") == "application/x-tex");
    Some(source.map_or_else(|| OMISSION_MARK.into(), |source| format!("${}$", source.text().trim())))
}
