#import "realistic/surface.glsl"

in vec3 point;
PAINTED in vec3 paint;

// Ripples wander over a level face, and run down any other.
vec3 rippledNormal() {
    vec3 face = faceAt(point);
    vec2 at = 5.0 * point.xz + 1.1 * sin(2.3 * point.zx + seconds * vec2(1.1, 0.9));
    vec2 ripple = cos(at + seconds * vec2(1.6, -1.3)) + 0.5 * cos(2.7 * at.yx - 2.0 * seconds);
    ripple /= 1.0 + 12.0 * length(fwidth(point.xz));
    float stream = sin(9.0 * point.y + 11.0 * seconds) * (1.0 - abs(face.y));
    return normalize(face + vec3(0.045 * ripple.x, 0.2 * stream, 0.045 * ripple.y));
}

// At a shallow angle it is a mirror, which hides what is under it.
float opacityHere() {
    float slant = 1.0 - abs(dot(faceAt(point), normalize(eye - point)));
    return 0.5 + 0.45 * slant * slant * slant;
}

Shading shadingHere() {
    Shading it = mattAt(point, faceAt(point), 0.7 * paint);
    it.normal = rippledNormal();
    it.metallic = 0.35;
    it.roughness = 0.1;
    return it;
}

#import "realistic/passes.glsl"
