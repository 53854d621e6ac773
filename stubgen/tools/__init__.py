"""Tools that read. They sit beside the pipeline and use its model; the pipeline never imports them."""
