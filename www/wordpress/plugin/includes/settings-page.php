<?php
/**
 * The settings page, with the bulk tool.
 *
 * @package Ozet
 */

namespace Ozet;

defined( 'ABSPATH' ) || exit;

const SETTINGS_PAGE = 'ozet';

/** Registers the page under Settings. options.php checks the form's nonce and the user's capability. */
function register_settings_page(): void {
	$title = __( 'Key points', 'ozet' );
	add_options_page( $title, $title, 'manage_options', SETTINGS_PAGE, __NAMESPACE__ . '\render_settings_page' );
}

/** Registers the option. */
function register_settings_option(): void {
	register_setting( SETTINGS_PAGE, SETTINGS_OPTION, array( 'sanitize_callback' => __NAMESPACE__ . '\sanitize_settings' ) );
}

/**
 * Adds a link to the page to the plugin's row on the Plugins screen.
 *
 * @param array $links The row's links, as HTML.
 */
function add_settings_link( array $links ): array {
	$url = admin_url( 'options-general.php?page=' . SETTINGS_PAGE );
	return array_merge( array( sprintf( '<a href="%s">%s</a>', esc_url( $url ), esc_html__( 'Settings', 'ozet' ) ) ), $links );
}

/**
 * Prints a checkbox or radio button with its label.
 *
 * @param string $type       "checkbox" or "radio".
 * @param string $name       The field's name.
 * @param string $value      The field's value.
 * @param string $label      The visible text.
 * @param bool   $is_checked Whether the field is checked.
 */
function render_choice( string $type, string $name, string $value, string $label, bool $is_checked ): void {
	printf(
		'<label><input type="%s" name="%s" value="%s" %s> %s</label><br>',
		esc_attr( $type ),
		esc_attr( $name ),
		esc_attr( $value ),
		checked( $is_checked, true, false ),
		esc_html( $label )
	);
}

/** Prints the page. */
function render_settings_page(): void {
	$settings = get_site_settings();
	// The first visit proposes posts, but no post type is enabled until the form is saved.
	$post_types      = get_option( SETTINGS_OPTION ) ? $settings['post_types'] : array( 'post' );
	$position_labels = array(
		'before'   => __( 'Before the text', 'ozet' ),
		'after'    => __( 'After the text', 'ozet' ),
		'template' => __( 'Only where a template has the Key points block', 'ozet' ),
	);
	// phpcs:ignore WordPress.CSRF.NonceVerification,WordPress.Security.NonceVerification -- Set by options.php; the tool's own requests have a nonce.
	$should_start = isset( $_GET['settings-updated'] );
	?>
	<div class="wrap">
		<h1><?php echo esc_html( get_admin_page_title() ); ?></h1>
		<?php
		if ( $settings['post_types'] ) {
			render_bulk_tool( $should_start );
		}
		?>
		<form action="options.php" method="post">
			<?php settings_fields( SETTINGS_PAGE ); ?>
			<table class="form-table" role="presentation">
				<tr>
					<th scope="row" id="ozet-post-types"><?php esc_html_e( 'Show key points on', 'ozet' ); ?></th>
					<td>
						<fieldset aria-labelledby="ozet-post-types">
							<?php
							foreach ( get_post_type_labels() as $name => $label ) {
								render_choice( 'checkbox', 'ozet_settings[post_types][]', $name, $label, in_array( $name, $post_types, true ) );
							}
							?>
						</fieldset>
						<p class="description"><?php esc_html_e( 'A post with its own Key points block shows only that. Password-protected and very short posts get none.', 'ozet' ); ?></p>
					</td>
				</tr>
				<tr>
					<th scope="row"><label for="ozet-sentences"><?php esc_html_e( 'Number of points', 'ozet' ); ?></label></th>
					<td><input id="ozet-sentences" name="ozet_settings[sentences]" class="small-text" type="number" required min="1" max="<?php echo esc_attr( MAX_POINT_COUNT ); ?>" value="<?php echo esc_attr( $settings['sentences'] ); ?>"></td>
				</tr>
				<tr>
					<th scope="row"><label for="ozet-heading"><?php esc_html_e( 'Heading', 'ozet' ); ?></label></th>
					<td>
						<input id="ozet-heading" name="ozet_settings[heading]" class="regular-text" type="text" value="<?php echo esc_attr( $settings['heading'] ); ?>">
						<p class="description"><?php esc_html_e( 'Leave it empty for “Key points” on English posts and “Öne çıkanlar” on Turkish posts.', 'ozet' ); ?></p>
					</td>
				</tr>
				<tr>
					<th scope="row" id="ozet-position"><?php esc_html_e( 'Position', 'ozet' ); ?></th>
					<td>
						<fieldset aria-labelledby="ozet-position">
							<?php
							foreach ( $position_labels as $position => $label ) {
								render_choice( 'radio', 'ozet_settings[position]', $position, $label, $position === $settings['position'] );
							}
							?>
						</fieldset>
					</td>
				</tr>
				<tr>
					<th scope="row"><?php esc_html_e( 'Excerpts', 'ozet' ); ?></th>
					<td>
						<?php render_choice( 'checkbox', 'ozet_settings[fill_excerpts]', '1', __( 'Fill empty excerpts with key sentences', 'ozet' ), $settings['fill_excerpts'] ); ?>
						<p class="description"><?php esc_html_e( 'An excerpt that someone wrote or edited is never replaced.', 'ozet' ); ?></p>
					</td>
				</tr>
			</table>
			<?php submit_button( __( 'Save and process posts', 'ozet' ) ); ?>
		</form>
	</div>
	<?php
}

/**
 * Prints the markup that admin/bulk.js operates.
 *
 * @param bool $should_start Whether the tool starts without a click.
 */
function render_bulk_tool( bool $should_start ): void {
	enqueue_admin_script( 'bulk', array( 'shouldStart' => $should_start ) );
	?>
	<section id="ozet-bulk" class="card" aria-labelledby="ozet-bulk-title">
		<h2 id="ozet-bulk-title"><?php esc_html_e( 'Existing posts', 'ozet' ); ?></h2>
		<p><?php esc_html_e( 'Your browser chooses the points, so keep this page open until it finishes. The text and the dates of your posts do not change.', 'ozet' ); ?></p>
		<progress value="0" aria-labelledby="ozet-bulk-title" style="width: 100%"></progress>
		<p role="status"></p>
		<p role="alert" class="error-message" hidden></p>
		<button type="button" class="button" disabled><?php esc_html_e( 'Process posts', 'ozet' ); ?></button>
	</section>
	<?php
}
