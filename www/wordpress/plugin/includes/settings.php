<?php
/**
 * The site's settings, which one option holds.
 *
 * @package Ozet
 */

namespace Ozet;

defined( 'ABSPATH' ) || exit;

const SETTINGS_OPTION  = 'ozet_settings';
const POSITIONS        = array( 'before', 'after', 'template' );
const MAX_POINT_COUNT  = 10;
const DEFAULT_SETTINGS = array(
	'post_types'    => array(),
	'sentences'     => 3,
	'heading'       => '',
	'position'      => 'before',
	'fill_excerpts' => false,
);

/** Returns every setting by name. */
function get_site_settings(): array {
	return (array) get_option( SETTINGS_OPTION, array() ) + DEFAULT_SETTINGS;
}

/**
 * Returns whether the settings turn key points on for a post type.
 *
 * @param string $post_type The post type's name.
 */
function is_post_type_enabled( string $post_type ): bool {
	return in_array( $post_type, get_site_settings()['post_types'], true );
}

/** Returns the labels of the post types that have text and a page of their own, by name. */
function get_post_type_labels(): array {
	$is_supported = fn( $type ) => is_post_type_viewable( $type ) && post_type_supports( $type->name, 'editor' );
	return wp_list_pluck( array_filter( get_post_types( array(), 'objects' ), $is_supported ), 'label' );
}

/**
 * Returns valid settings. An invalid value is replaced by the nearest valid one, or by the default.
 *
 * @param mixed $input The submitted form fields.
 */
function sanitize_settings( $input ): array {
	$input = (array) $input + DEFAULT_SETTINGS;
	return array(
		'post_types'    => array_values( array_intersect( array_keys( get_post_type_labels() ), (array) $input['post_types'] ) ),
		'sentences'     => min( max( (int) $input['sentences'], 1 ), MAX_POINT_COUNT ),
		'heading'       => is_string( $input['heading'] ) ? trim( wp_check_invalid_utf8( $input['heading'] ) ) : '',
		'position'      => in_array( $input['position'], POSITIONS, true ) ? $input['position'] : DEFAULT_SETTINGS['position'],
		'fill_excerpts' => (bool) $input['fill_excerpts'],
	);
}
