<#include "page.ftlh">
<@page "PTX reference">
<h1>PTX reference</h1>
<#list groups as group, links>
<h2>${group}</h2>
<table class="index">
<#list links as link>
<tr><th scope="row"><a href="${link.page}">${link.name}</a></th><td>${link.summary}</td></tr>
</#list>
</table>
</#list>
</@page>
