<?php
/**
 * The block's server-side rendering.
 *
 * @package Ozet
 */

namespace Ozet;

defined( 'ABSPATH' ) || exit;

const BLOCK_NAME = 'ozet/key-points';

/**
 * Returns the saved HTML in a post, and the current post's points in a template or a Query Loop.
 *
 * @param array     $attributes The block's attributes.
 * @param string    $saved_html The block's saved HTML.
 * @param \WP_Block $block      The block.
 */
function render_key_points_block( array $attributes, string $saved_html, \WP_Block $block ): string {
	$scope = Render_Context::get_scope();
	// Plugins also render a post's blocks without `the_content`.
	$is_in_post = 'template' === $scope && '' !== $saved_html && str_contains( get_post()->post_content ?? '', $block->inner_html );
	if ( 'content' === $scope || $is_in_post ) {
		return $saved_html;
	}
	return render_template_box( get_block_wrapper_attributes( array( 'class' => empty( $attributes['align'] ) ? 'ozet-content-width' : '' ) ) );
}
