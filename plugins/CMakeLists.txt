populace_plugin(formats/bvh)
