<?php
// Creates the database and the users. Each user's password is their name.
( new mysqli( 'localhost', 'root', '', '', 0, dirname( __DIR__ ) . '/database.sock' ) )->query( 'CREATE DATABASE `' . basename( __DIR__ ) . '`' );

// Declared first, so that WordPress sends no mail.
function wp_mail() {
	return true;
}

define( 'WP_INSTALLING', true );
require __DIR__ . '/wp-load.php';
require ABSPATH . 'wp-admin/includes/upgrade.php';

add_filter( 'pre_http_request', fn() => new WP_Error( 'offline' ) );
wp_install( 'Test site', 'admin', 'admin@example.invalid', false, '', 'admin' );
update_option( 'show_avatars', 0 );
update_option( 'permalink_structure', '' );

foreach ( array( 'author' => 'author', 'yazar' => 'author', 'yonetici' => 'administrator' ) as $name => $role ) {
	wp_insert_user( array( 'user_login' => $name, 'user_pass' => $name, 'role' => $role, 'locale' => 'author' === $name ? '' : 'tr_TR' ) );
}
foreach ( get_users() as $user ) {
	update_user_meta( $user->ID, 'wp_persisted_preferences', array( 'core/edit-post' => array( 'welcomeGuide' => false ) ) );
}
echo "WordPress $wp_version on PHP ", PHP_VERSION, "\n";
