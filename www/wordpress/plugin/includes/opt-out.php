<?php
/**
 * The setting with which one post refuses the site-wide points.
 *
 * @package Ozet
 */

namespace Ozet;

defined( 'ABSPATH' ) || exit;

const OPT_OUT_META_KEY = '_ozet_opt_out';

/**
 * Returns whether the post has opted out.
 *
 * @param \WP_Post $post The post.
 */
function has_opted_out( \WP_Post $post ): bool {
	return (bool) get_post_meta( $post->ID, OPT_OUT_META_KEY, true );
}

/**
 * Stores the setting.
 *
 * @param bool     $has_opted_out The new value.
 * @param \WP_Post $post          The post.
 */
function set_opt_out( bool $has_opted_out, \WP_Post $post ): void {
	if ( $has_opted_out ) {
		update_post_meta( $post->ID, OPT_OUT_META_KEY, 1 );
	} else {
		delete_post_meta( $post->ID, OPT_OUT_META_KEY );
	}
}

/** Exposes the setting to the block editor. Registered meta would work only for types that support custom fields. */
function register_opt_out_field(): void {
	$field = array(
		'get_callback'    => fn( $data ) => (bool) get_post_meta( $data['id'] ?? 0, OPT_OUT_META_KEY, true ),
		'update_callback' => __NAMESPACE__ . '\set_opt_out',
		'schema'          => array(
			'type'    => 'boolean',
			'context' => array( 'edit' ),
		),
	);
	register_rest_field( get_site_settings()['post_types'], 'ozet_opt_out', $field );
}

/**
 * Adds the checkbox to the classic editor.
 *
 * @param string $post_type The type of the post being edited.
 */
function register_opt_out_meta_box( string $post_type ): void {
	if ( is_post_type_enabled( $post_type ) ) {
		$callback = __NAMESPACE__ . '\render_opt_out_meta_box';
		add_meta_box( 'ozet', __( 'Automatic key points', 'ozet' ), $callback, null, 'side', 'default', array( '__back_compat_meta_box' => true ) );
	}
}

/**
 * Prints the checkbox.
 *
 * @param \WP_Post $post The post being edited.
 */
function render_opt_out_meta_box( \WP_Post $post ): void {
	wp_nonce_field( "ozet_opt_out_$post->ID", 'ozet_nonce', false );
	render_choice( 'checkbox', 'ozet_opt_out', '1', __( 'Hide them on this post', 'ozet' ), has_opted_out( $post ) );
}

/**
 * Stores the checkbox's value.
 *
 * @param int      $post_id The saved post's id.
 * @param \WP_Post $post    The saved post.
 */
function save_opt_out_meta_box( int $post_id, \WP_Post $post ): void {
	if ( isset( $_POST['ozet_nonce'] ) && wp_verify_nonce( sanitize_key( $_POST['ozet_nonce'] ), "ozet_opt_out_$post_id" ) && current_user_can( 'edit_post', $post_id ) ) {
		set_opt_out( isset( $_POST['ozet_opt_out'] ), $post );
	}
}
