<?php
/**
 * The state of the page that is being rendered.
 *
 * @package Ozet
 */

namespace Ozet;

defined( 'ABSPATH' ) || exit;

/** Tracks whether a block is rendered in a post's content, in a Query Loop or elsewhere in a template. */
final class Render_Context {
	/**
	 * The innermost Query Loop: its `content_depth`, and whether it `shows_content`.
	 *
	 * @var array|null
	 */
	private static $loop = null;

	/**
	 * What has rendered the box of each post outside a Query Loop, by post id: "automatic" or "template".
	 *
	 * @var string[]
	 */
	public static $box_owners = array();

	/**
	 * Whether the user can edit each shortcode on the page, by the id of its widget's host element.
	 *
	 * @var bool[]
	 */
	public static $widget_ids = array();

	/**
	 * Whether is_content_restricted() is running `the_content`, whose result is then not shown.
	 *
	 * @var bool
	 */
	public static $is_probing = false;

	/** Returns "content", "loop" or "template". */
	public static function get_scope(): string {
		if ( self::get_content_depth() > ( self::$loop['content_depth'] ?? 0 ) ) {
			return 'content';
		}
		return self::$loop ? 'loop' : 'template';
	}

	/** Returns whether a Query Loop is being rendered, at any depth. */
	public static function is_in_loop(): bool {
		return null !== self::$loop;
	}

	/** Returns whether the page also shows the content of the current post. */
	public static function is_content_shown(): bool {
		return self::$loop['shows_content'] ?? true;
	}

	/**
	 * Wraps the render callback of the Post Template block, because older versions pass no query context to its children.
	 *
	 * @param array  $args The block type's arguments.
	 * @param string $name The block type's name.
	 */
	public static function wrap_post_template( array $args, string $name ): array {
		if ( 'core/post-template' !== $name ) {
			return $args;
		}
		$render_callback         = $args['render_callback'];
		$args['render_callback'] = function ( $attributes, $content, $block ) use ( $render_callback ) {
			$outer_loop = self::$loop;
			self::$loop = array(
				'content_depth' => self::get_content_depth(),
				'shows_content' => contains_block( $block->parsed_block['innerBlocks'], fn( $inner ) => 'core/post-content' === $inner['blockName'] ),
			);
			$html       = $render_callback( $attributes, $content, $block );
			self::$loop = $outer_loop;
			return $html;
		};
		return $args;
	}

	/** Returns the number of `the_content` filters that are running. */
	private static function get_content_depth(): int {
		return count( array_keys( $GLOBALS['wp_current_filter'], 'the_content', true ) );
	}
}
