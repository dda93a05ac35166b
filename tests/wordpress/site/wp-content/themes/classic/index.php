<?php // The least that a classic theme can be. It has not even the usual class around a post's content. ?>
<!doctype html>
<html <?php language_attributes(); ?>>
<head><meta charset="utf-8"><?php wp_head(); ?></head>
<body>
<?php while ( have_posts() ) : the_post(); ?>
	<h1><?php the_title(); ?></h1>
	<div><?php the_content(); ?></div>
	<p>This line belongs to the theme, and is no part of the post.</p>
<?php endwhile; ?>
<?php wp_footer(); ?>
</body>
</html>
