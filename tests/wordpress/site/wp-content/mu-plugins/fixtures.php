<?php
// Post types, a shortcode and blocks of the kinds that other plugins register.
add_action( 'init', function () {
	$supports = array( 'title', 'editor', 'excerpt' );
	register_post_type( 'recipe', array( 'label' => 'Recipes', 'public' => true, 'supports' => $supports, 'show_in_rest' => true ) );
	// Without `show_in_rest`, WordPress uses the classic editor.
	register_post_type( 'note', array( 'label' => 'Notes', 'public' => true, 'supports' => $supports ) );
	$restrict = fn( $attributes, $content ) => is_user_logged_in() ? $content : '';
	add_shortcode( 'members', $restrict );
	register_block_type( 'fixtures/members', array( 'render_callback' => $restrict ) );
	register_block_type( 'fixtures/broken', array( 'render_callback' => fn( $attributes, $content ) => defined( 'REST_REQUEST' ) ? intdiv( 1, 0 ) : $content ) );
} );
add_filter( 'user_can_richedit', fn( $can_edit ) => $can_edit && 'note' !== get_post_type() );
// Paywalls for the posts named after them: two truncate the content, early and late, and one replaces it.
foreach ( array( 'Early' => 1, 'Late' => 9999, 'Replaced' => 10 ) as $title => $priority ) {
	add_filter( 'the_content', function ( $content ) use ( $title ) {
		$is_open = is_user_logged_in() || get_post_field( 'post_title' ) !== $title;
		return $is_open ? $content : ( 'Replaced' === $title ? 'Subscribe.' : strstr( $content, '</p>', true ) . '</p>' );
	}, $priority );
}
