populace_test(plugins/formats/bvh anim)
populace_test(plugins/formats/models)
