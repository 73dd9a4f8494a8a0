// A surface's shader defines `opacityHere` and `shadingHere`, and then imports passes.glsl.
// Colours are linear, and a light of 1 makes a white surface white.

struct Shading {
    vec3 position;
    vec3 face;   // The normal before any map.
    vec3 normal;
    vec3 baseColour;
    float metallic;
    float roughness;
    float occlusion;
    vec3 emission;
    float clearance; // How far toward a light it looks for shadows, so as to miss its own.
};

Shading mattAt(vec3 position, vec3 normal, vec3 colour) {
    return Shading(position, normal, normal, colour, 0.0, 0.9, 1.0, vec3(0.0), 0.0);
}

// It shows its base colour, whatever the light. A black metal reflects nothing.
void makeUnlit(inout Shading it) {
    it.emission = it.baseColour;
    it.baseColour = vec3(0.0);
    it.metallic = 1.0;
    it.roughness = 1.0;
    it.occlusion = 0.0;
}

// The normal of the triangle that is being drawn, on the side that is seen.
vec3 faceAt(vec3 position) {
    return normalize(cross(dFdx(position), dFdy(position)));
}

// The marks are mixed in sRGB, for which a square root is near enough.
vec3 marked(vec3 colour, vec3 position) {
    vec3 mixed = withMarks(sqrt(colour), position, length(fwidth(position.xz)));
    return mixed * mixed;
}
