<?php
/**
 * The [ozet] shortcode, which embeds the client-side widget.
 *
 * @package Ozet
 */

namespace Ozet;

defined( 'ABSPATH' ) || exit;

/** Selects the post's content for a shortcode that is outside it. */
const TEMPLATE_SELECTOR = '.entry-content';

/**
 * Returns the widget's host element. A validation error is shown only to users who can edit the post.
 *
 * @param array|string $raw_attributes The attributes; before WordPress 6.5, an empty string if there are none.
 */
function render_shortcode( $raw_attributes ): string {
	if ( is_feed() ) {
		return '';
	}
	$attributes = normalize_attributes( is_array( $raw_attributes ) ? $raw_attributes : array() );
	$schema     = load_shortcode_schema();
	$error      = validate_attributes( $attributes, $schema );
	if ( $error ) {
		return render_shortcode_error( $error );
	}
	// In a block theme, filter_template_shortcodes() makes this decision later.
	$is_theme_call = ! wp_is_block_theme() && in_the_loop() && 'template' === Render_Context::get_scope();
	if ( $is_theme_call && ! isset( $attributes['for'] ) && ! claim_template_post() ) {
		return '';
	}

	$id          = wp_unique_id( 'ozet-' );
	$attributes += array(
		'for'           => get_content_selector( $id ),
		'article-title' => decode_entities( wp_strip_all_tags( get_post()->post_title ?? '' ) ),
	);
	$html        = '';
	foreach ( $attributes as $name => $value ) {
		$is_boolean = in_array( $name, $schema['booleanAttributes'], true );
		$is_omitted = $is_boolean ? ! parse_boolean( $value ) : '' === $value && 'heading' !== $name;
		if ( ! $is_omitted ) {
			$html .= sprintf( ' data-%s="%s"', $name, escape_text( $value ) );
		}
	}

	Render_Context::$widget_ids[ $id ] = can_edit_current_post();
	wp_enqueue_style( generate_block_asset_handle( BLOCK_NAME, 'style' ) );
	$class_name = 'content' === Render_Context::get_scope() ? 'ozet-summary' : 'ozet-summary ozet-content-width';
	return sprintf( '<div id="%s" class="%s" data-ozet%s></div>', esc_attr( $id ), $class_name, $html );
}

/** Returns whether the user can edit the post that is being rendered. */
function can_edit_current_post(): bool {
	return get_the_ID() && current_user_can( 'edit_post', get_the_ID() );
}

/**
 * Returns the message as HTML for a user who can edit the post, and an empty string for others.
 *
 * @param string $message Plain text.
 */
function render_shortcode_error( string $message ): string {
	return can_edit_current_post() ? '<p class="ozet-mistake" data-ozet-ignore>' . escape_text( "ozet: $message" ) . '</p>' : '';
}

/** Returns the accepted attribute and method names, which scripts/wordpress-zip.ts generates. */
function load_shortcode_schema(): array {
	return wp_json_file_decode( dirname( PLUGIN_FILE ) . '/engine/shortcode.json', array( 'associative' => true ) );
}

/**
 * Keys each valueless attribute by its name; WordPress parses [ozet highlight] as a value with an integer key.
 *
 * @param array $raw_attributes The attributes as WordPress parsed them.
 */
function normalize_attributes( array $raw_attributes ): array {
	$attributes = array();
	foreach ( $raw_attributes as $name => $value ) {
		if ( is_int( $name ) ) {
			$attributes[ strtolower( $value ) ] = '';
		} else {
			$attributes[ $name ] = decode_entities( $value );
		}
	}
	return $attributes;
}

/**
 * Returns an error message, or null if the attributes are accepted. admin/shortcode-errors.js reports the other values.
 *
 * @param array $attributes Values by name.
 * @param array $schema     The result of load_shortcode_schema().
 */
function validate_attributes( array $attributes, array $schema ): ?string {
	$unknown_names = array_diff( array_keys( $attributes ), $schema['valueAttributes'], $schema['booleanAttributes'] );
	if ( $unknown_names ) {
		/* translators: %s: the name of a shortcode attribute. */
		return sprintf( __( 'There is no attribute “%s”.', 'ozet' ), reset( $unknown_names ) );
	}
	// Methods that need a background are excluded, because its tables would exceed PHP's default upload limit.
	$methods = $schema['methods'];
	if ( isset( $attributes['method'] ) && ! in_array( $attributes['method'], $methods, true ) ) {
		/* translators: 1: the name of a method, 2: a list of names. */
		$message = __( 'The plugin has no method “%1$s”. It has: %2$s.', 'ozet' );
		return sprintf( $message, $attributes['method'], implode( ', ', $methods ) );
	}
	if ( 'lemma' === ( $attributes['tokens'] ?? '' ) ) {
		return __( 'The plugin has no lemmas. Use stem, word or truncate for tokens.', 'ozet' );
	}
	return null;
}

/**
 * Returns a selector for the post content, because a theme's article or main also contains bylines and comments.
 *
 * @param string $id The widget's id.
 */
function get_content_selector( string $id ): string {
	// The outer element matches first in document order; the parent is the fallback for themes without .entry-content.
	return 'content' === Render_Context::get_scope() ? ".entry-content:has(#$id), :has(> #$id)" : TEMPLATE_SELECTOR;
}

/**
 * Parses a boolean attribute. An empty value is true.
 *
 * @param string $value The attribute's value.
 */
function parse_boolean( string $value ): bool {
	return ! in_array( strtolower( $value ), array( 'false', 'no', 'off', '0' ), true );
}

/**
 * Converts HTML without tags to plain text.
 *
 * @param string $html A title, or an attribute's value.
 */
function decode_entities( string $html ): string {
	return html_entity_decode( $html, ENT_QUOTES | ENT_HTML5, 'UTF-8' );
}
