/* Stand-in. C sees none of its types. */
#pragma once
#ifdef __cplusplus
struct __half;
#endif
