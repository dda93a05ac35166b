<?php
/**
 * Plugin Name:       Ozet Key Points
 * Description:       Key points and excerpts for Turkish and English posts, chosen in your browser. No API key, and the text never leaves your site.
 * Version:           {{version}}
 * Requires at least: 6.3
 * Requires PHP:      7.4
 * License:           MIT
 * Text Domain:       ozet
 * Domain Path:       /languages
 *
 * @package Ozet
 */

namespace Ozet;

defined( 'ABSPATH' ) || exit;

const PLUGIN_FILE = __FILE__;

require __DIR__ . '/includes/block.php';
require __DIR__ . '/includes/box.php';
require __DIR__ . '/includes/class-render-context.php';
require __DIR__ . '/includes/excerpts.php';
require __DIR__ . '/includes/opt-out.php';
require __DIR__ . '/includes/paywall.php';
require __DIR__ . '/includes/placement.php';
require __DIR__ . '/includes/records.php';
require __DIR__ . '/includes/rest.php';
require __DIR__ . '/includes/scripts.php';
require __DIR__ . '/includes/settings.php';
require __DIR__ . '/includes/settings-page.php';
require __DIR__ . '/includes/shortcode.php';
require __DIR__ . '/includes/shortcode-template.php';
require __DIR__ . '/includes/source.php';

/** Registers the text domain, the block and the shortcode. */
function register_plugin(): void {
	load_plugin_textdomain( 'ozet', false, dirname( plugin_basename( __FILE__ ) ) . '/languages' );
	register_block_type( __DIR__ . '/key-points', array( 'render_callback' => __NAMESPACE__ . '\render_key_points_block' ) );
	add_shortcode( 'ozet', __NAMESPACE__ . '\render_shortcode' );
}

add_action( 'init', __NAMESPACE__ . '\register_plugin' );

// Rendering. The marker precedes all other filters and the box follows them; see paywall.php.
add_filter( 'the_content', __NAMESPACE__ . '\append_end_marker', PHP_INT_MIN );
add_filter( 'the_content', __NAMESPACE__ . '\add_automatic_box', PHP_INT_MAX );
add_filter( 'register_block_type_args', array( Render_Context::class, 'wrap_post_template' ), 10, 2 );
add_filter( 'render_block_core/html', __NAMESPACE__ . '\filter_template_shortcodes' );
add_filter( 'render_block_core/paragraph', __NAMESPACE__ . '\filter_template_shortcodes' );
add_filter( 'render_block_core/shortcode', __NAMESPACE__ . '\filter_template_shortcodes' );
add_action( 'wp_enqueue_scripts', __NAMESPACE__ . '\enqueue_box_style' );
add_action( 'wp_footer', __NAMESPACE__ . '\enqueue_widget_scripts', 19 );

// Storage.
add_action( 'rest_api_init', __NAMESPACE__ . '\register_rest_routes' );
add_action( 'rest_api_init', __NAMESPACE__ . '\register_opt_out_field' );
add_filter( 'wp_insert_post_data', __NAMESPACE__ . '\clear_outdated_excerpt', 10, 2 );
add_action( 'post_updated', __NAMESPACE__ . '\delete_outdated_record', 10, 3 );
add_action( 'save_post', __NAMESPACE__ . '\save_opt_out_meta_box', 10, 2 );

// Administration.
add_action( 'admin_init', __NAMESPACE__ . '\register_settings_option' );
add_action( 'admin_menu', __NAMESPACE__ . '\register_settings_page' );
add_filter( 'plugin_action_links_' . plugin_basename( __FILE__ ), __NAMESPACE__ . '\add_settings_link' );
add_action( 'add_meta_boxes', __NAMESPACE__ . '\register_opt_out_meta_box' );
add_action( 'admin_enqueue_scripts', __NAMESPACE__ . '\enqueue_classic_editor_script' );
add_action( 'enqueue_block_editor_assets', __NAMESPACE__ . '\configure_block_editor' );
