#include "sdk/plugin.h"

#include "bvh.h"
#include "core/language.h"
#include "glb.h"
#include "usd.h"

POPULACE_PLUGIN(registrar) {
    using populace::say;
    using populace::Writer;
    registrar.add(Writer{say("BVH motion capture"), {".bvh"}, false, populace::writers::encodeBvh});
    registrar.add(Writer{say("Binary glTF"), {".glb"}, true, nullptr, populace::writers::writeGlb});
    registrar.add(Writer{
        say("Universal Scene Description"), {".usda"}, true, nullptr, populace::writers::writeUsd});
}
