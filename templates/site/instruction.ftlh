<#include "page.ftlh">
<@page instruction.name + " - PTX reference">
<nav><a href="index.html">PTX reference</a> / ${group}</nav>
<h1>${instruction.name}</h1>
<p>${instruction.summary}<#if manual?has_content> <a href="${manual}">NVIDIA's manual</a></#if></p>
<#list forms as form>
<section>
<h2><code>${form.text.syntax}</code></h2>
<#if form.text.summary?has_content || form.manual?has_content>
<p>${form.text.summary}<#if form.manual?has_content> <a href="${form.manual}">NVIDIA's manual</a></#if></p>
</#if>
<#list form.text.slots>
<h3>Modifiers</h3>
<table>
<#items as slot>
<tr><th scope="row"><code>.${slot.name}</code></th><td><code>${slot.text}</code></td></tr>
</#items>
</table>
</#list>
<#list form.text.operands>
<h3>Operands</h3>
<table>
<#items as operand>
<tr><th scope="row"><code>${operand.name}</code></th><td><span class="type">${operand.use}: ${operand.type}</span><br>${operand.note}</td></tr>
</#items>
</table>
</#list>
<#list form.text.rules>
<h3>Rules</h3>
<ul>
<#items as rule>
<li>${rule}</li>
</#items>
</ul>
</#list>
<h3>Availability</h3>
<p>${form.text.needs}<#if form.directive?has_content>, with the directive <code>${form.directive}</code></#if></p>
<#list form.text.furtherNeeds>
<ul>
<#items as needs>
<li>${needs}</li>
</#items>
</ul>
</#list>
<h3>Effect</h3>
<p>${form.effect?cap_first}.</p>
<h3>Example: <code>${form.example}</code></h3>
<#if form.cpp??>
<pre aria-label="C++">#include &lt;ptxsmith/${header}&gt;
namespace ptx = ptxsmith;
<#if form.cpp?contains("dot::")>
using ptx::dot;
</#if>

${form.cpp}</pre>
</#if>
<pre aria-label="Java">${form.java}</pre>
</section>
</#list>
</@page>
