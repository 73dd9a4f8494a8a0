// Solid scenery and figures, with all the maps of their materials.

#import "realistic/surface.glsl"

uniform vec4 finish;   // Metalness, roughness, the normal map's scale and the occlusion's strength.
uniform vec3 emissive;
uniform sampler2D metallicRoughnessMap;
uniform sampler2D normalMap;
uniform sampler2D occlusionMap;
uniform sampler2D emissiveMap;

in vec3 point;
in vec2 inImage;
PAINTED in vec3 paint;
#if CURVED || FIGURE
in vec3 outward;
#endif
#if FIGURE
in float clearance;
#endif
#if TRANSLUCENT
in float vertexOpacity;
#endif
#if DETAILS
in vec4 along;
in vec4 inMetalAndNormal;
in vec4 inOcclusionAndEmissive;
#endif

vec4 texel = vec4(1.0);

float opacityHere() {
#if TEXTURED
    texel = texture(image, inImage);
#endif
#if TRANSLUCENT
    return opacity * vertexOpacity * texel.a;
#else
    return texel.a;
#endif
}

vec3 unitOrZero(vec3 vector) {
    return vector * inversesqrt(max(dot(vector, vector), 1e-30));
}

#if NORMAL_MAP
// `front` is the normal of the front face. With no tangent, the UVs give one. V runs down an image,
// and a normal map's green points up it.
vec3 mappedNormal(vec3 front) {
    vec2 uv = inMetalAndNormal.zw;
    vec2 uvX = dFdx(uv);
    vec2 uvY = dFdy(uv);
    float sense = sign(uvX.x * uvY.y - uvX.y * uvY.x);
    vec3 alongU = sense * (dFdx(point) * uvY.y - dFdy(point) * uvX.y);
    vec3 upImage = sense * (dFdx(point) * uvY.x - dFdy(point) * uvX.x);
    bool given = abs(along.w) > 0.5;
    vec3 tangent = given ? along.xyz : alongU;
    tangent = unitOrZero(tangent - front * dot(front, tangent));
    vec3 bitangent = cross(front, tangent);
    bitangent *= sign(given ? along.w : dot(bitangent, upImage));
    vec3 bent = 2.0 * texture(normalMap, uv).xyz - 1.0;
    return normalize(finish.z * (bent.x * tangent + bent.y * bitangent) + max(bent.z, 0.01) * front);
}
#endif

Shading shadingHere() {
    float side = gl_FrontFacing ? 1.0 : -1.0;
#if CURVED || FIGURE
    Shading it = mattAt(point, side * unitOrZero(outward), paint * texel.rgb);
#else
    Shading it = mattAt(point, faceAt(point), paint * texel.rgb);
#endif
    it.metallic = finish.x;
    it.roughness = finish.y;
    it.emission = emissive;
#if METALLIC_ROUGHNESS_MAP
    vec2 factors = texture(metallicRoughnessMap, inMetalAndNormal.xy).bg;
    it.metallic *= factors.x;
    it.roughness *= factors.y;
#endif
#if NORMAL_MAP
    it.normal = side * mappedNormal(side * it.face);
#endif
#if OCCLUSION_MAP
    it.occlusion = mix(1.0, texture(occlusionMap, inOcclusionAndEmissive.xy).r, finish.w);
#endif
#if EMISSIVE_MAP
    it.emission *= texture(emissiveMap, inOcclusionAndEmissive.zw).rgb;
#endif
#if FIGURE
    it.clearance = clearance;
#else
    it.baseColour = mix(it.baseColour, marked(it.baseColour, point), step(0.9, it.face.y));
#endif
#if UNLIT
    makeUnlit(it);
#endif
    return it;
}

#import "realistic/passes.glsl"
