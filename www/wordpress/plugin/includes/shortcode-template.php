<?php
/**
 * The shortcode in a template or a Query Loop.
 *
 * @package Ozet
 */

namespace Ozet;

defined( 'ABSPATH' ) || exit;

/**
 * Applies a template's rules to the shortcodes in a block. WordPress expands a shortcode before or after all
 * blocks, so render_shortcode() itself never sees the post of a Query Loop's iteration.
 *
 * @param string $html The block's HTML.
 */
function filter_template_shortcodes( string $html ): string {
	if ( 'content' === Render_Context::get_scope() || ! str_contains( $html, 'ozet' ) ) {
		return $html;
	}
	$html = preg_replace_callback( '/' . get_shortcode_regex( array( 'ozet' ) ) . '/', 'do_shortcode_tag', $html );
	return preg_replace_callback( '#<div id="ozet-\d+" class="ozet-summary [^>]*></div>#', fn( $matches ) => resolve_template_host( $matches[0] ), $html );
}

/**
 * Returns the HTML that replaces a widget's host element.
 *
 * @param string $host_html The result of render_shortcode().
 */
function resolve_template_host( string $host_html ): string {
	$host = new \WP_HTML_Tag_Processor( $host_html );
	$host->next_tag();
	if ( TEMPLATE_SELECTOR !== $host->get_attribute( 'data-for' ) ) {
		return $host_html;
	}
	if ( ! Render_Context::is_in_loop() && claim_template_post() ) {
		return $host_html;
	}
	unset( Render_Context::$widget_ids[ $host->get_attribute( 'id' ) ] );
	// A list rarely has the text that the widget would read, so it gets the stored points.
	$overrides = array(
		'sentences' => $host->get_attribute( 'data-sentences' ),
		'heading'   => $host->get_attribute( 'data-heading' ),
	);
	if ( ! preg_match( '/^\s*[1-9]\d*\s*$/', $overrides['sentences'] ?? '1' ) ) {
		/* translators: %s: the value of a shortcode attribute. */
		return render_shortcode_error( sprintf( __( 'sentences=“%s” is not a whole number above zero.', 'ozet' ), $overrides['sentences'] ) );
	}
	return render_template_box( 'class="wp-block-ozet-key-points ozet-content-width"', array_filter( $overrides, 'is_string' ) );
}
