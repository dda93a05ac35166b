<?php
/**
 * The text from which a post's stored points are chosen.
 *
 * @package Ozet
 */

namespace Ozet;

defined( 'ABSPATH' ) || exit;

/**
 * Returns the post's own text as HTML, as a visitor who is not logged in receives it. Shortcodes are removed
 * with their content, and `the_content` is not applied, because both add text that is not the post's own.
 *
 * @param \WP_Post $post The post.
 */
function render_source( \WP_Post $post ): string {
	$user_id = get_current_user_id();
	wp_set_current_user( 0 );
	// phpcs:ignore WordPress.Variables.GlobalVariables,WordPress.WP.GlobalVariablesOverride -- Blocks read the global post, which a REST request does not have.
	$GLOBALS['post'] = $post;
	$html            = '';
	try {
		foreach ( array_map( __NAMESPACE__ . '\remove_external_blocks', parse_blocks( $post->post_content ) ) as $block ) {
			$html .= $block['blockName'] ? render_block( $block ) : wpautop( $block['innerHTML'] );
		}
	} catch ( \Throwable $error ) {
		// A post with a block that cannot be rendered gets no points, instead of stopping every bulk run.
		$html = '';
	}
	wp_set_current_user( $user_id );
	return strip_shortcodes( $html );
}

/**
 * Empties the blocks whose text is stored elsewhere, such as Query Loops and synced patterns.
 *
 * @param array $block A parsed block.
 */
function remove_external_blocks( array $block ): array {
	$has_saved_text = $block['innerBlocks'] || '' !== trim( $block['innerHTML'] );
	if ( ! $has_saved_text || in_array( $block['blockName'], array( BLOCK_NAME, 'core/query', 'core/comments', 'core/embed' ), true ) ) {
		return (array) new \WP_Block_Parser_Block( null, array(), array(), '', array() );
	}
	$block['innerBlocks'] = array_map( __NAMESPACE__ . '\remove_external_blocks', $block['innerBlocks'] );
	return $block;
}
