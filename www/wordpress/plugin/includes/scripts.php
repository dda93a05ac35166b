<?php
/**
 * Enqueues the scripts. Visitors receive one only on a page with the shortcode's widget.
 *
 * @package Ozet
 */

namespace Ozet;

defined( 'ABSPATH' ) || exit;

/**
 * Returns the URL of a file in the plugin, with its modification time as a cache-busting version.
 *
 * @param string $path A path relative to the plugin's directory.
 */
function get_file_url( string $path ): string {
	return add_query_arg( 'ver', filemtime( dirname( PLUGIN_FILE ) . "/$path" ), plugins_url( $path, PLUGIN_FILE ) );
}

/**
 * Passes the translations and the global `ozetConfig` to a script.
 *
 * @param string $handle The script's handle.
 * @param array  $config Additional properties of `ozetConfig`.
 */
function configure_script( string $handle, array $config = array() ): void {
	$config += array(
		'engineUrls'      => array( get_file_url( 'engine/ozet-engine.js' ), get_file_url( 'engine/ozet-tracking.js' ) ),
		'shortcodes'      => array_map( 'strval', array_keys( $GLOBALS['shortcode_tags'] ) ),
		'postTypes'       => get_site_settings()['post_types'],
		'maxPointCount'   => MAX_POINT_COUNT,
		'defaultHeadings' => DEFAULT_HEADINGS,
	);
	wp_set_script_translations( $handle, 'ozet', dirname( PLUGIN_FILE ) . '/languages' );
	wp_add_inline_script( $handle, 'var ozetConfig = ' . wp_json_encode( $config, JSON_HEX_TAG ) . ';', 'before' );
}

/**
 * Enqueues a script of admin/.
 *
 * @param string $name   The script's file name, without the extension.
 * @param array  $config Additional properties of `ozetConfig`.
 */
function enqueue_admin_script( string $name, array $config = array() ): void {
	// phpcs:ignore WordPress.WP.EnqueuedResourceParameters -- The URL has a version.
	wp_enqueue_script( "ozet-$name", get_file_url( "admin/$name.js" ), array( 'wp-api-fetch', 'wp-i18n' ), null, true );
	configure_script( "ozet-$name", $config );
}

/** Configures the block editor's script, which block.json registers. */
function configure_block_editor(): void {
	configure_script( generate_block_asset_handle( BLOCK_NAME, 'editorScript' ) );
}

/**
 * Enqueues the script that refreshes a post's points after the classic editor has saved it.
 *
 * @param string $hook_suffix The admin page's name.
 */
function enqueue_classic_editor_script( string $hook_suffix ): void {
	if ( 'post.php' === $hook_suffix && get_post() && ! get_current_screen()->is_block_editor() && needs_processing( get_post() ) ) {
		enqueue_admin_script( 'classic-editor', array( 'postId' => get_the_ID() ) );
	}
}

/** Enqueues the widget if the page has a host element, and for editors the script that shows its errors. */
function enqueue_widget_scripts(): void {
	if ( ! Render_Context::$widget_ids ) {
		return;
	}
	$script_args = array(
		'in_footer' => true,
		'strategy'  => 'defer',
	);
	// phpcs:ignore WordPress.WP.EnqueuedResourceParameters -- The URL has a version.
	wp_enqueue_script( 'ozet-widget', get_file_url( 'engine/ozet-widget.js' ), array(), null, $script_args );
	$editable_ids = array_keys( array_filter( Render_Context::$widget_ids ) );
	if ( $editable_ids ) {
		enqueue_admin_script( 'shortcode-errors', array( 'widgetIds' => $editable_ids ) );
	}
}
