<?xml version="1.0" encoding="UTF-8"?>
<!-- Grouping, sorting, template rules, decimal arithmetic and regular expressions. -->
<xsl:stylesheet version="3.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform">
  <xsl:output method="html" indent="yes"/>

  <xsl:template match="catalogue">
    <html>
      <body>
        <xsl:for-each-group select="book" group-by="@author">
          <xsl:sort select="current-grouping-key()"/>
          <h2 title="{format-number(avg(current-group()/@price), '0.00')}">
            <xsl:value-of select="upper-case(@author)"/>
          </h2>
          <xsl:apply-templates select="current-group()">
            <xsl:sort select="title"/>
          </xsl:apply-templates>
        </xsl:for-each-group>
      </body>
    </html>
  </xsl:template>

  <xsl:template match="book[@price > 60]">
    <strong><xsl:next-match/></strong>
  </xsl:template>

  <xsl:template match="book">
    <cite><xsl:value-of select="replace(title, '(\w+) (\w+)', '$2, $1')"/></cite>
    <xsl:value-of select="distinct-values(tokenize(summary)[string-length() > 4])" separator="; "/>
  </xsl:template>
</xsl:stylesheet>
