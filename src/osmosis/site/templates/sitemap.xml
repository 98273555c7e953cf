<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
  {% for other in site.translations %}
  {% for page in site.pages %}
  <url><loc>{{ absolute(page, other) }}</loc></url>
  {% endfor %}
  {% endfor %}
</urlset>
