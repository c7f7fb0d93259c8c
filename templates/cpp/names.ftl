<#-- The arrays for mnemonics of these lengths, in eights of characters. -->
<#macro padded lengths>
<#list lengths as length>
template <<#list 0..<length as i>unsigned long long N${i}<#sep>,<#if i % 4 == 3>
          <#else> </#if></#list>>
constexpr char padded<<#list 0..<length as i>N${i}<#sep>, </#list>>[] = {
    <#list 0..<length as i>PTXSMITH_EIGHT(N${length - 1 - i}),<#if i % 5 == 4>
    <#else> </#if></#list>0};
</#list>
</#macro>
