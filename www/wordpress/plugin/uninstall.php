<?php
/**
 * Deletes the plugin's settings and post meta. Blocks and excerpts stay, because they are part of the posts.
 *
 * @package Ozet
 */

namespace Ozet;

defined( 'WP_UNINSTALL_PLUGIN' ) || exit;

require_once __DIR__ . '/includes/excerpts.php';
require_once __DIR__ . '/includes/opt-out.php';
require_once __DIR__ . '/includes/records.php';
require_once __DIR__ . '/includes/settings.php';

/** Deletes the data of the current site. */
function delete_site_data(): void {
	delete_option( SETTINGS_OPTION );
	foreach ( array( RECORD_META_KEY, EXCERPT_META_KEY, OPT_OUT_META_KEY ) as $meta_key ) {
		delete_post_meta_by_key( $meta_key );
	}
}

if ( is_multisite() ) {
	foreach ( get_sites( array( 'number' => 0 ) ) as $ozet_site ) {
		switch_to_blog( $ozet_site->id );
		delete_site_data();
		restore_current_blog();
	}
} else {
	delete_site_data();
}
