<?php
/**
 * Decides where stored points appear. A post's own box precedes a template's, which precedes the automatic one.
 *
 * @package Ozet
 */

namespace Ozet;

defined( 'ABSPATH' ) || exit;

/**
 * Returns whether a block, or a descendant outside a Query Loop, satisfies a predicate.
 *
 * @param array    $blocks    Parsed blocks.
 * @param callable $predicate Receives a parsed block.
 */
function contains_block( array $blocks, callable $predicate ): bool {
	foreach ( $blocks as $block ) {
		if ( 'core/query' !== $block['blockName'] && ( $predicate( $block ) || contains_block( $block['innerBlocks'], $predicate ) ) ) {
			return true;
		}
	}
	return false;
}

/**
 * Returns whether markup has the block or the shortcode, outside a Query Loop.
 *
 * @param string $markup The content of a post or a template.
 */
function contains_box( string $markup ): bool {
	// The lookbehind excludes the escaped form, [[ozet]].
	$is_box = fn( $block ) => BLOCK_NAME === $block['blockName'] || preg_match( '/(?<!\[)\[ozet[\s\/\]]/', $block['innerHTML'] );
	return str_contains( $markup, 'ozet' ) && contains_block( parse_blocks( $markup ), $is_box );
}

/** Returns whether `the_content` is filtering the post that the page is about, and that post gets the automatic box. */
function needs_automatic_box(): bool {
	global $page, $numpages, $_wp_current_template_content;
	$post     = get_post();
	$position = get_site_settings()['position'];
	return is_singular() && in_the_loop() && $post && get_queried_object_id() === $post->ID && is_post_type_enabled( $post->post_type )
		&& ! is_feed() && ! is_embed() && ! doing_filter( 'get_the_excerpt' ) && ! Render_Context::is_in_loop() && ! Render_Context::$is_probing
		&& ( 'before' === $position ? $page <= 1 : 'after' === $position && $page >= $numpages )
		&& 'template' !== ( Render_Context::$box_owners[ $post->ID ] ?? null )
		&& can_show_points( $post ) && ! contains_box( $post->post_content ) && ! contains_box( $_wp_current_template_content ?? '' );
}

/**
 * Marks the end of content that gets the automatic box.
 *
 * @param string|null $content The unfiltered content of the current page of the post.
 * @return string|null
 */
function append_end_marker( $content ) {
	return needs_automatic_box() ? $content . END_MARKER : $content;
}

/**
 * Removes the marker and adds the box, unless another filter has removed the marker with the end of the content.
 *
 * @param string|null $content The filtered content.
 * @return string|null
 */
function add_automatic_box( $content ) {
	if ( Render_Context::$is_probing || ! preg_match( END_MARKER_PATTERN, (string) $content ) ) {
		return $content;
	}
	$content = preg_replace( END_MARKER_PATTERN, '', $content );
	$box     = needs_automatic_box() ? render_stored_points( get_post(), 'class="wp-block-ozet-key-points"' ) : '';
	if ( '' === $box ) {
		return $content;
	}
	Render_Context::$box_owners[ get_the_ID() ] = 'automatic';
	return 'before' === get_site_settings()['position'] ? "$box\n\n$content" : "$content\n\n$box";
}

/** Enqueues the box's style in the head, because the footer would be too late for the first paint. */
function enqueue_box_style(): void {
	if ( is_singular() && is_post_type_enabled( (string) get_post_type() ) ) {
		wp_enqueue_style( generate_block_asset_handle( BLOCK_NAME, 'style' ) );
	}
}

/** Returns the post for which a template or a Query Loop may render a box, or null. Suppresses its automatic box. */
function claim_template_post(): ?\WP_Post {
	$post = get_post();
	if ( ! $post || ! can_show_points( $post ) || ( Render_Context::is_content_shown() && contains_box( $post->post_content ) ) ) {
		return null;
	}
	if ( Render_Context::is_in_loop() ) {
		return $post;
	}
	// On an archive, the global post outside the loop is merely the first of the list.
	if ( ! ( is_singular() || in_the_loop() ) || 'automatic' === ( Render_Context::$box_owners[ $post->ID ] ?? null ) ) {
		return null;
	}
	Render_Context::$box_owners[ $post->ID ] = 'template';
	return $post;
}

/**
 * Returns the current post's box for a template or a Query Loop.
 *
 * @param string $html_attributes The escaped attributes of the outer element.
 * @param array  $overrides       Replacements for the settings `sentences` and `heading`.
 */
function render_template_box( string $html_attributes, array $overrides = array() ): string {
	$post = claim_template_post();
	if ( ! $post || Render_Context::$is_probing || is_content_restricted( $post ) ) {
		return '';
	}
	// Only a top-level block outside shortcodes is reused, because a container can restrict who sees it.
	foreach ( has_block( BLOCK_NAME, $post ) ? parse_blocks( strip_shortcodes( $post->post_content ) ) : array() as $block ) {
		if ( BLOCK_NAME === $block['blockName'] && false !== ( $block['attrs']['metadata']['blockVisibility'] ?? true ) ) {
			wp_enqueue_style( generate_block_asset_handle( BLOCK_NAME, 'style' ) );
			return $block['innerHTML'];
		}
	}
	return render_stored_points( $post, $html_attributes, $overrides );
}
