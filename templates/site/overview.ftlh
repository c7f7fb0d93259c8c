<#include "page.ftlh">
<@page title="Instructions by target - PTX reference" kind="overview">
<h1>Instructions by target</h1>
<p class="lead">A number is the first PTX ISA version with any variant. It holds to the right, until the next; a newer target has the instruction from its own first version.</p>
<p class="legend"><span class="all">every variant</span> <span class="some">some variants</span> <span class="removed">removed in that version</span></p>
<div class="scroll" role="region" aria-label="Instructions by target" tabindex="0">
<table id="overview" class="grid">
<colgroup><col class="names"><col span="${columns?size}"></colgroup>
<thead>
<tr class="bands"><td rowspan="2"></td><#list architectures as band><th colspan="${band.width}"><span>${band.text}</span></th></#list></tr>
<tr class="targets"><#list columns as column><th scope="col" data-target="${column.name}" title="${column.gpus}"><span>${column.name}</span></th></#list></tr>
</thead>
<#list groups as group, rows>
<tbody data-section>
<tr class="heading"><th scope="rowgroup">${group}</th><td colspan="${columns?size}"></td></tr>
<#list rows as row>
<tr data-instruction="${row.link.name}"><th scope="row"><a href="${row.link.page}">${row.link.name}</a></th><#list row.bars as bar><td colspan="${bar.width}" class="${bar.kind}" title="${bar.kind}">${bar.text}</td></#list></tr>
</#list>
</tbody>
</#list>
</table>
</div>
</@page>
