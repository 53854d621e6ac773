/* Stand-in. C sees none of its types. */
#pragma once
#ifdef __cplusplus
struct __nv_bfloat16;
#endif
