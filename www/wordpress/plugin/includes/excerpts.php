<?php
/**
 * Fills empty excerpts, and keeps those that nobody has edited up to date.
 *
 * @package Ozet
 */

namespace Ozet;

defined( 'ABSPATH' ) || exit;

/** Holds the excerpt that the plugin wrote. If the post's excerpt differs, someone has edited or cleared it. */
const EXCERPT_META_KEY = '_ozet_excerpt';

/**
 * Returns whether an excerpt is the one that the plugin wrote. Saving a post can add entities to it.
 *
 * @param int    $post_id The post's id.
 * @param string $excerpt The excerpt.
 */
function is_generated_excerpt( int $post_id, string $excerpt ): bool {
	return '' !== $excerpt && wp_specialchars_decode( $excerpt ) === get_post_meta( $post_id, EXCERPT_META_KEY, true );
}

/**
 * Returns whether the post's excerpt should be replaced by a generated one.
 *
 * @param \WP_Post $post    The post.
 * @param string   $excerpt The generated excerpt.
 */
function should_fill_excerpt( \WP_Post $post, string $excerpt ): bool {
	if ( ! get_site_settings()['fill_excerpts'] || ! post_type_supports( $post->post_type, 'excerpt' ) || has_opted_out( $post ) ) {
		return false;
	}
	$is_unwritten = '' === $post->post_excerpt && ! metadata_exists( 'post', $post->ID, EXCERPT_META_KEY );
	return ( $is_unwritten || is_generated_excerpt( $post->ID, $post->post_excerpt ) ) && wp_specialchars_decode( $post->post_excerpt ) !== $excerpt;
}

/**
 * Writes the excerpt if should_fill_excerpt() is true.
 *
 * @param \WP_Post $post    The post.
 * @param string   $excerpt The generated excerpt, which has no markup.
 */
function fill_excerpt( \WP_Post $post, string $excerpt ): void {
	global $wpdb;
	if ( ! should_fill_excerpt( $post, $excerpt ) ) {
		return;
	}
	// The old values in the condition protect a save that happens during this request.
	$condition = wp_array_slice_assoc( $post->to_array(), array( 'ID', 'post_excerpt', 'post_modified' ) );
	// phpcs:ignore WordPress.DB.DirectDatabaseQuery -- wp_update_post() would change the modified date and add a revision.
	if ( $wpdb->update( $wpdb->posts, array( 'post_excerpt' => $excerpt ), $condition ) ) {
		update_post_meta( $post->ID, EXCERPT_META_KEY, wp_slash( $excerpt ) );
	}
}

/**
 * Empties a generated excerpt when the content changes, because it may quote deleted text.
 *
 * @param array $fields    The slashed fields that are about to be saved.
 * @param array $arguments The arguments of wp_insert_post().
 */
function clear_outdated_excerpt( array $fields, array $arguments ): array {
	$post = empty( $arguments['ID'] ) ? null : get_post( $arguments['ID'] );
	if (
		$post && get_site_settings()['fill_excerpts']
		&& wp_unslash( $fields['post_content'] ) !== $post->post_content
		&& is_generated_excerpt( $post->ID, wp_unslash( $fields['post_excerpt'] ) )
	) {
		$fields['post_excerpt'] = '';
		delete_post_meta( $post->ID, EXCERPT_META_KEY );
	}
	return $fields;
}
