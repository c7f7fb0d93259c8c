<#-- One kernel that declares every register and symbol, for lines that are only parsed and checked. -->
<#import "symbols.ftl" as symbols>
<@symbols.functions/>
.entry lines ${directive} {
<#list registerTypes as type>
.reg .${type} %${type}_<300>;
</#list>
<@symbols.variable/>
label:
<#if hasLists><@symbols.lists/></#if>
${lines}
}
