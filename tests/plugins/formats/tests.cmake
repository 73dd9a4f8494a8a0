populace_test(plugins/formats/bvh anim)
