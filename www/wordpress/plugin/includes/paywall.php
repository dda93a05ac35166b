<?php
/**
 * Detects a `the_content` filter, such as a paywall, that withholds part of a post. A marker is appended before all
 * filters run; a filter that truncates or replaces the content removes it.
 *
 * @package Ozet
 */

namespace Ozet;

defined( 'ABSPATH' ) || exit;

/** An element, because wpautop() would wrap a comment in a paragraph. */
const END_MARKER         = "\n\n<div class=\"ozet-content-end\"></div>";
const END_MARKER_PATTERN = '~\s*<div class=["\']?ozet-content-end["\']?>\s*</div>~';

/**
 * Returns whether the current user would get less than the whole post, where the page does not render it first.
 *
 * @param \WP_Post $post The global post.
 */
function is_content_restricted( \WP_Post $post ): bool {
	// Blocks and shortcodes stay unrendered, because rendering them has side effects.
	$keep_block     = fn( $html, $block ) => serialize_block( $block );
	$keep_shortcode = fn( $html, $tag, $attributes, $match ) => $match[0];
	add_filter( 'pre_render_block', $keep_block, PHP_INT_MAX, 2 );
	add_filter( 'pre_do_shortcode_tag', $keep_shortcode, PHP_INT_MAX, 4 );
	Render_Context::$is_probing = true;
	$content                    = apply_filters( 'the_content', $post->post_content . END_MARKER );
	Render_Context::$is_probing = false;
	remove_filter( 'pre_render_block', $keep_block, PHP_INT_MAX );
	remove_filter( 'pre_do_shortcode_tag', $keep_shortcode, PHP_INT_MAX );
	return ! preg_match( END_MARKER_PATTERN, (string) $content );
}
