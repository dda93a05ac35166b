<?php
/**
 * The points that are stored with a post. docs/wordpress.md describes the format.
 *
 * @package Ozet
 */

namespace Ozet;

defined( 'ABSPATH' ) || exit;

const RECORD_META_KEY = '_ozet_points';
const RECORD_VERSION  = 1;
/** Excludes drafts, whose authors could otherwise store text that no reviewer sees before it is published. */
const PROCESSED_STATUSES = array( 'publish', 'future', 'private' );

/**
 * Returns the hash that ties a record to the content that it was computed from.
 *
 * @param \WP_Post $post The post.
 */
function hash_content( \WP_Post $post ): string {
	return hash( 'sha256', $post->post_content );
}

/**
 * Returns the post's record, or null if it is absent, outdated or in an unknown format.
 *
 * @param \WP_Post $post The post.
 */
function get_current_record( \WP_Post $post ): ?array {
	$record     = get_post_meta( $post->ID, RECORD_META_KEY, true );
	$is_current = RECORD_VERSION === ( $record['version'] ?? null ) && hash_content( $post ) === $record['hash'];
	return $is_current ? $record : null;
}

/**
 * Returns whether points may be stored with the post.
 *
 * @param \WP_Post $post The post.
 */
function is_processable( \WP_Post $post ): bool {
	return is_post_type_enabled( $post->post_type ) && '' === $post->post_password && in_array( $post->post_status, PROCESSED_STATUSES, true );
}

/**
 * Returns whether the post lacks a current record or an excerpt that the settings ask for.
 *
 * @param \WP_Post $post The post.
 */
function needs_processing( \WP_Post $post ): bool {
	$record = get_current_record( $post );
	return is_processable( $post ) && ( ! $record || should_fill_excerpt( $post, $record['excerpt'] ) );
}

/**
 * Queries the posts for which is_processable() is true, newest first.
 *
 * @param array $arguments Additional WP_Query arguments.
 */
function query_processable_posts( array $arguments ): \WP_Query {
	$post_types = get_site_settings()['post_types'];
	return new \WP_Query(
		$arguments + array(
			'post_type'              => $post_types,
			// An empty `post_type` would select the default type.
			'post__in'               => $post_types ? array() : array( 0 ),
			'post_status'            => PROCESSED_STATUSES,
			'has_password'           => false,
			'orderby'                => 'ID',
			'ignore_sticky_posts'    => true,
			'update_post_term_cache' => false,
			// Multilingual plugins filter queries to one language.
			'suppress_filters'       => true,
			'lang'                   => '',
		)
	);
}

/**
 * Stores a record, unless the content has changed since the record was computed. Creates no revision.
 *
 * @param \WP_Post $post   The post.
 * @param array    $record The record, without `version`.
 */
function store_record( \WP_Post $post, array $record ): void {
	if ( ! is_processable( $post ) || hash_content( $post ) !== $record['hash'] ) {
		return;
	}
	update_post_meta( $post->ID, RECORD_META_KEY, wp_slash( array( 'version' => RECORD_VERSION ) + $record ) );
	fill_excerpt( $post, $record['excerpt'] );
	// Also notifies page caches.
	clean_post_cache( $post );
}

/**
 * Deletes the record when the content changes, so that the settings page counts the post as unprocessed.
 *
 * @param int      $post_id  The post's id.
 * @param \WP_Post $new_post The post after the update.
 * @param \WP_Post $old_post The post before the update.
 */
function delete_outdated_record( int $post_id, \WP_Post $new_post, \WP_Post $old_post ): void {
	// delete_post_meta() would apply a revision's id to its parent.
	if ( $new_post->post_content !== $old_post->post_content && ! wp_is_post_revision( $new_post ) ) {
		delete_post_meta( $post_id, RECORD_META_KEY );
	}
}
