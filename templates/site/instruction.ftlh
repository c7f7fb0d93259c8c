<#include "page.ftlh">
<#macro pane id title code>
<figure class="pane">
<figcaption>${title} <button class="scripted" type="button" data-copy="${id}" aria-label="Copy the ${title}">Copy</button></figcaption>
<pre id="${id}">${code}</pre>
<#nested>
</figure>
</#macro>
<@page title=link.name + " - PTX reference" kind="instruction" description=link.summary>
<header class="title">
<h1>${link.name}</h1>
<p class="tags"><span>${group}</span> <span>${link.targets}</span> <span>ISA ${link.isa}</span></p>
<p class="links"><#if manual?has_content><a href="${manual}">NVIDIA's manual</a></#if><#if javadoc?has_content && method?has_content> <a href="${javadoc}#${method}()">Javadoc</a></#if></p>
<p class="lead">${link.summary}</p>
<#if aliases?has_content>
<p class="aliases">In LLVM: <code>${aliases?join(", ")}</code></p>
</#if>
</header>
<section id="picker" data-name="${link.name}" data-start="${example.spelling}" aria-label="Variant">
<div class="card scripted">
<div class="chosen"><code id="spelling"></code> <button id="reset" type="button">Reset</button> <button type="button" data-copy="link">Copy link</button></div>
<p id="notice" role="alert" hidden></p>
<div id="modifiers"></div>
<p class="hint"><span class="illegal">Struck out: illegal with your picks; click for the reason.</span> <span class="lacking">Dashed: not on your GPU or toolkit.</span></p>
<p id="verdict" role="status"></p>
</div>
<div class="panes">
<@pane id="ptx" title="PTX" code=example.ptx><dl id="operands"></dl></@pane>
<@pane id="cpp" title="C++" code=example.cpp><pre id="set-up"<#if !example.hasCpp> hidden</#if>>#include &lt;ptxsmith/${header}&gt;
<#if namespace != "ptx">
namespace ptx = ${namespace};
</#if>
using ptx::dot;</pre></@pane>
<@pane id="java" title="Java" code=example.java/>
</div>
<div class="scripted">
<h2>Where this variant runs</h2>
<div class="scroll" role="region" aria-label="Targets by ISA version" tabindex="0"><table id="where" class="grid"></table></div>
<p class="legend"><span class="all">has it</span> <span class="no">lacks it</span> <span class="none">the version does not know the target</span></p>
</div>
</section>
<h2><#if forms?size == 1>Form<#else>${forms?size} forms</#if></h2>
<#list forms as form>
<#assign text = form.text>
<details class="card form<#if form?is_first> present</#if>"<#if form?is_first || forms?size lt 4> open</#if>>
<summary><code class="syntax">${text.syntax}</code> <i><#if form.types?has_content>${form.types} · </#if>ISA ${form.isa}</i></summary>
<#if text.summary?has_content || form.manual?has_content>
<p>${text.summary}<#if form.manual?has_content> <a href="${form.manual}">NVIDIA's section</a></#if></p>
</#if>
<dl>
<#list text.slots>
<dt>Modifiers</dt>
<dd><table><#items as slot><tr><th scope="row">.${slot.name}</th><td class="words">${slot.text}</td></tr></#items></table></dd>
</#list>
<#list text.operands>
<dt>Operands</dt>
<dd><table><#items as operand><tr><th scope="row">${operand.name}</th><td>${operand.note} <small><b>${operand.use}</b> ${operand.type}</small></td></tr></#items></table></dd>
</#list>
<#list text.rules>
<dt>Rules</dt>
<dd><ul><#items as rule><li>${rule}</li></#items></ul></dd>
</#list>
<dt>Availability</dt>
<dd>${text.needs}<#if form.directive?has_content>, with the directive <code>${form.directive}</code></#if><#list text.furtherNeeds><ul><#items as needs><li>${needs}</li></#items></ul></#list></dd>
<dt>Effect</dt>
<dd>${form.meaning?cap_first}.</dd>
<dt>Simulator</dt>
<dd>Runs it on the CPU: ${form.simulated}.</dd>
</dl>
</details>
</#list>
<#if family?size gt 1>
<h2>See also</h2>
<p class="pills"><#list family as other><#if other.name != link.name><a href="${other.page}">${other.name}</a> </#if></#list></p>
</#if>
<script id="calls" type="application/json">${calls?no_esc}</script>
</@page>
