<?php
/**
 * Renders a post's stored points, with the same markup as the saved block.
 *
 * @package Ozet
 */

namespace Ozet;

defined( 'ABSPATH' ) || exit;

/** Keyed by the post's language, not the site's locale. */
const DEFAULT_HEADINGS = array(
	'en' => 'Key points',
	'tr' => 'Öne çıkanlar',
);

/**
 * Returns whether the current user may see points of the post outside its own content.
 *
 * @param \WP_Post $post The post.
 */
function can_show_points( \WP_Post $post ): bool {
	$can_read = is_post_publicly_viewable( $post ) || current_user_can( 'read_post', $post->ID );
	/**
	 * Filters whether a post's points are shown. It cannot reveal those of a post that the user cannot read.
	 *
	 * @param bool     $should_show False if the post has opted out.
	 * @param \WP_Post $post        The post.
	 */
	return $can_read && '' === $post->post_password && apply_filters( 'ozet_show_points', ! has_opted_out( $post ), $post );
}

/**
 * Returns the box, or an empty string if the post has no current points.
 *
 * @param \WP_Post $post            The post.
 * @param string   $html_attributes The escaped attributes of the outer element.
 * @param array    $overrides       Replacements for the settings `sentences` and `heading`.
 */
function render_stored_points( \WP_Post $post, string $html_attributes, array $overrides = array() ): string {
	$record = is_post_type_enabled( $post->post_type ) ? get_current_record( $post ) : null;
	if ( empty( $record['selections'] ) ) {
		return '';
	}
	$settings = get_site_settings();
	if ( '' === $settings['heading'] ) {
		$settings['heading'] = DEFAULT_HEADINGS[ $record['language'] ] ?? __( 'Key points', 'ozet' );
	}
	$settings    = $overrides + $settings;
	$point_count = min( max( (int) $settings['sentences'], 1 ), count( $record['selections'] ) );
	$points      = wp_array_slice_assoc( $record['sentences'], $record['selections'][ $point_count - 1 ] );
	$heading     = '<h2 class="wp-block-ozet-key-points__heading">' . escape_text( $settings['heading'] ) . '</h2>';

	wp_enqueue_style( generate_block_asset_handle( BLOCK_NAME, 'style' ) );
	return sprintf(
		'<div data-ozet-ignore="true" %s>%s<ul>%s</ul></div>',
		$html_attributes,
		'' === $settings['heading'] ? '' : $heading,
		implode( '', array_map( fn( $point ) => '<li>' . escape_text( $point ) . '</li>', $points ) )
	);
}

/**
 * Escapes text for an attribute or element, including [, because it could start a shortcode.
 *
 * @param string $text Plain text.
 */
function escape_text( string $text ): string {
	return str_replace( '[', '&#091;', htmlspecialchars( $text, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8' ) );
}
