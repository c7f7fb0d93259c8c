<#include "page.ftlh">
<#assign side>
<nav class="side" aria-label="Versions">
<#list releases as release>
<a href="#isa-${release.isa}">ISA ${release.isa}<#if release.cuda?has_content> <span>CUDA ${release.cuda}</span></#if></a>
</#list>
</nav>
</#assign>
<@page title="What is new - PTX reference" kind="news" side=side>
<h1>What is new in each version</h1>
<p class="lead">The targets, instructions, forms and modifiers that each PTX ISA version brought, and what it removed.</p>
<#list releases as release>
<section id="isa-${release.isa}" class="card">
<h2>PTX ISA ${release.isa}<#if release.cuda?has_content> <small>CUDA ${release.cuda}</small></#if></h2>
<dl>
<#if release.targets?has_content>
<dt>New targets</dt>
<dd class="mono">${release.targets?join(", ")}</dd>
</#if>
<#list release.instructions>
<dt>New instructions</dt>
<dd class="pills"><#items as link><a href="${link.page}" title="${link.summary}">${link.name}</a> </#items></dd>
</#list>
<#list release.changes as name, change>
<dt class="mono">${name}</dt>
<dd class="changes"><#list change.spellings as text, spelling><a href="${change.link.page}#${spelling?replace("%", "%25")}">${text}</a></#list></dd>
</#list>
</dl>
</section>
</#list>
</@page>
