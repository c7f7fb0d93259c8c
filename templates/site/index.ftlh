<#include "page.ftlh">
<#assign side>
<nav id="groups" class="side" aria-label="Groups">
<a href="#main-content" data-group="">All <span>${count}</span></a>
<#list groups as group, rows>
<a href="#group-${group?index}" data-group="${group}">${group} <span>${rows?size}</span></a>
</#list>
</nav>
</#assign>
<@page title="PTX reference" kind="index" side=side>
<h1>How to call it, and where it runs</h1>
<p class="lead">Each PTX instruction with its modifiers, its C++ and Java calls, and the GPUs and toolkits that have it.</p>
<#list groups as group, rows>
<section id="group-${group?index}" data-section>
<h2>${group}</h2>
<ul class="rows">
<#list rows as row>
<#assign link = row.link>
<li data-instruction="${link.name}"><a href="${link.page}"><b>${link.name}</b> <span>${link.summary}</span> <i>${link.targets}</i> <i>ISA ${link.isa}</i></a></li>
</#list>
</ul>
</section>
</#list>
</@page>
