<?xml version="1.0"?>
<ruleset name="Ozet">
	<file>plugin</file>
	<arg name="extensions" value="php"/>
	<!-- The pinned sniffs predate PHP 8, and their own warnings would abort the check. 1 is E_ERROR. -->
	<ini name="error_reporting" value="1"/>
	<config name="text_domain" value="ozet"/>
	<rule ref="WordPress-Extra">
		<!-- Rejects every return type declaration. -->
		<exclude name="WordPress.WhiteSpace.ControlStructureSpacing.NoSpaceAfterCloseParenthesis"/>
	</rule>
	<rule ref="WordPress-Docs"/>
</ruleset>
