<?php
/**
 * The REST routes through which a browser reads posts and stores their points.
 *
 * @package Ozet
 */

namespace Ozet;

defined( 'ABSPATH' ) || exit;

const REST_NAMESPACE = 'ozet/v1';
/** The limits of one batch. */
const MAX_SCANNED_POSTS = 100;
const MAX_SOURCE_COUNT  = 20;
const MAX_SOURCE_BYTES  = 500000;

/** Registers the routes. WordPress checks the nonce of a request that is authenticated by a cookie. */
function register_rest_routes(): void {
	$can_manage    = fn() => current_user_can( 'manage_options' );
	$can_edit_post = fn( $request ) => current_user_can( 'edit_post', $request['id'] );
	$index_schema  = array(
		'type'    => 'integer',
		'minimum' => 0,
	);
	$required      = array( 'required' => true );

	register_route( 'GET', '/status', 'get_status', $can_manage, array() );
	register_route( 'GET', '/sources', 'get_source_batch', $can_manage, array( 'offset' => $index_schema + $required ) );
	register_route( 'GET', '/sources/(?P<id>\d+)', 'get_post_sources', $can_edit_post, array( 'id' => $index_schema ) );
	register_route( 'POST', '/records', 'store_records', 'is_user_logged_in', array( 'records' => get_list_schema( get_record_schema() ) + $required ) );
}

/**
 * Registers one route.
 *
 * @param string   $method              The HTTP method.
 * @param string   $route               The path pattern.
 * @param string   $callback_name       The name of a function in this namespace.
 * @param callable $permission_callback Returns whether the user may use the route.
 * @param array    $args                The schema of each parameter.
 */
function register_route( string $method, string $route, string $callback_name, callable $permission_callback, array $args ): void {
	$endpoint = array(
		'methods'             => $method,
		'callback'            => __NAMESPACE__ . "\\$callback_name",
		'permission_callback' => $permission_callback,
		'args'                => $args,
	);
	register_rest_route( REST_NAMESPACE, $route, $endpoint );
}

/**
 * Returns the JSON schema of a list.
 *
 * @param array $item_schema The schema of each item.
 */
function get_list_schema( array $item_schema ): array {
	return array(
		'type'  => 'array',
		'items' => $item_schema,
	);
}

/** Returns the JSON schema of a record with its post's id. */
function get_record_schema(): array {
	$string_schema  = array( 'type' => 'string' );
	$integer_schema = array( 'type' => 'integer' );
	$properties     = array(
		'id'         => $integer_schema + array( 'minimum' => 1 ),
		'hash'       => $string_schema,
		'language'   => $string_schema,
		'sentences'  => get_list_schema( $string_schema ),
		'selections' => get_list_schema( get_list_schema( $integer_schema ) ) + array( 'maxItems' => MAX_POINT_COUNT ),
		// Themes print an excerpt as HTML, so it must contain neither a tag nor an entity.
		'excerpt'    => $string_schema + array( 'pattern' => '^(?![\s\S]*(<|&#?\w+;))' ),
	);
	return array(
		'type'                 => 'object',
		'properties'           => $properties,
		'required'             => array_keys( $properties ),
		'additionalProperties' => false,
	);
}

/** Returns the number of processable posts, and the number of those that have a record. */
function get_status(): array {
	$arguments = array(
		'fields'         => 'ids',
		'posts_per_page' => 1,
	);
	return array(
		'totalCount'     => query_processable_posts( $arguments )->found_posts,
		// phpcs:ignore WordPress.DB.SlowDBQuery -- Runs only on the settings page.
		'processedCount' => query_processable_posts( $arguments + array( 'meta_key' => RECORD_META_KEY ) )->found_posts,
	);
}

/**
 * Returns what a browser needs to compute a post's record.
 *
 * @param \WP_Post $post The post.
 */
function create_source( \WP_Post $post ): array {
	return array(
		'id'        => $post->ID,
		'hash'      => hash_content( $post ),
		'titleHtml' => $post->post_title,
		'html'      => render_source( $post ),
	);
}

/**
 * Returns the sources of the next posts that need processing, and the offset at which to continue.
 *
 * @param \WP_REST_Request $request Has `offset`, an index into the processable posts.
 */
function get_source_batch( \WP_REST_Request $request ): array {
	$offset  = $request['offset'];
	$query   = query_processable_posts(
		array(
			'offset'         => $offset,
			'posts_per_page' => MAX_SCANNED_POSTS,
		)
	);
	$sources = array();
	$bytes   = 0;
	foreach ( $query->posts as $post ) {
		++$offset;
		if ( current_user_can( 'edit_post', $post->ID ) && needs_processing( $post ) ) {
			$sources[] = create_source( $post );
			$bytes    += strlen( $post->post_content );
		}
		if ( count( $sources ) >= MAX_SOURCE_COUNT || $bytes >= MAX_SOURCE_BYTES ) {
			break;
		}
	}
	return array(
		'sources'    => $sources,
		'nextOffset' => $offset,
		'totalCount' => $query->found_posts,
	);
}

/**
 * Returns a list with the post's source, or an empty list if the post needs no processing.
 *
 * @param \WP_REST_Request $request Has `id`.
 */
function get_post_sources( \WP_REST_Request $request ): array {
	$post = get_post( $request['id'] );
	return needs_processing( $post ) ? array( create_source( $post ) ) : array();
}

/**
 * Stores each record, and returns the excerpt of each post. Skips a post that was deleted after its source was read.
 *
 * @param \WP_REST_Request $request Has `records`.
 * @return array|\WP_Error
 */
function store_records( \WP_REST_Request $request ) {
	$excerpts = array();
	foreach ( $request['records'] as $record ) {
		$post = get_post( $record['id'] );
		if ( ! $post ) {
			continue;
		}
		if ( ! current_user_can( 'edit_post', $post->ID ) ) {
			return new \WP_Error( 'rest_forbidden', __( 'You are not allowed to edit this post.', 'ozet' ), array( 'status' => 403 ) );
		}
		unset( $record['id'] );
		store_record( $post, $record );
		$excerpts[] = get_post_field( 'post_excerpt', $post->ID, 'raw' );
	}
	return array( 'excerpts' => $excerpts );
}
