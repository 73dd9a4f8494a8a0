#include "scene/textures.h"

#include <Qt3DRender/QAbstractTextureImage>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QTextureImageData>
#include <Qt3DRender/QTextureImageDataGenerator>

#include <glm/matrix.hpp>

#include "asset/images.h"

namespace populace {
namespace {

using namespace Qt3DRender;

constexpr int jointsInRow = 256;
constexpr int fewestJointRows = 96;

struct TexelLayout {
    QOpenGLTexture::TextureFormat format;
    QOpenGLTexture::PixelFormat channels;
    QOpenGLTexture::PixelType type;
    int bytes;
};

const TexelLayout& texelLayoutOf(TexelFormat format) {
    using Gl = QOpenGLTexture;
    static constexpr std::array<TexelLayout, 5> layouts{{{Gl::RGBA8_UNorm, Gl::RGBA, Gl::UInt8, 4},
                                                         {Gl::SRGB8_Alpha8, Gl::RGBA, Gl::UInt8, 4},
                                                         {Gl::RGBA32F, Gl::RGBA, Gl::Float32, 16},
                                                         {Gl::R32F, Gl::Red, Gl::Float32, 4},
                                                         {Gl::D16, Gl::Depth, Gl::UInt16, 2}}};
    return layouts.at(static_cast<std::size_t>(format));
}

class TexelGenerator : public QTextureImageDataGenerator {
public:
    TexelGenerator(const QByteArray& bytes, QSize size, TexelFormat format)
        : data_(QTextureImageDataPtr::create()) {
        const TexelLayout& layout = texelLayoutOf(format);
        data_->setTarget(QOpenGLTexture::Target2D);
        data_->setFormat(layout.format);
        data_->setPixelFormat(layout.channels);
        data_->setPixelType(layout.type);
        data_->setWidth(size.width());
        data_->setHeight(size.height());
        data_->setDepth(1);
        data_->setFaces(1);
        data_->setLayers(1);
        data_->setMipLevels(1);
        data_->setData(bytes, layout.bytes, false);
    }

    QTextureImageDataPtr operator()() override { return data_; }
    bool operator==(const QTextureImageDataGenerator& other) const override {
        return this == &other;
    }

    QT_WARNING_PUSH
    QT_WARNING_DISABLE_DEPRECATED
    QT3D_FUNCTOR(TexelGenerator)
    QT_WARNING_POP

private:
    QTextureImageDataPtr data_;
};

class TextureImage : public QAbstractTextureImage {
public:
    void set(const QByteArray& bytes, QSize size, TexelFormat format) {
        generator_ = QSharedPointer<TexelGenerator>::create(bytes, size, format);
        notifyDataGeneratorChanged();
    }

protected:
    QTextureImageDataGeneratorPtr dataGenerator() const override { return generator_; }

private:
    QTextureImageDataGeneratorPtr generator_;
};

void setSampler(QAbstractTexture& texture, const TextureSampler& sampler) {
    constexpr std::array wraps{QTextureWrapMode::Repeat, QTextureWrapMode::ClampToEdge,
                               QTextureWrapMode::MirroredRepeat};
    texture.wrapMode()->setX(wraps.at(static_cast<std::size_t>(sampler.wrapU)));
    texture.wrapMode()->setY(wraps.at(static_cast<std::size_t>(sampler.wrapV)));
    const auto filterOf = [](TextureSampler::Filter filter) {
        return filter == TextureSampler::Filter::Linear ? QAbstractTexture::Linear
                                                        : QAbstractTexture::Nearest;
    };
    texture.setMagnificationFilter(filterOf(sampler.magnify));
    texture.setGenerateMipMaps(sampler.mipmaps);
    constexpr std::array<std::array<QAbstractTexture::Filter, 2>, 2> mipmapped{
        {{QAbstractTexture::LinearMipMapLinear, QAbstractTexture::LinearMipMapNearest},
         {QAbstractTexture::NearestMipMapLinear, QAbstractTexture::NearestMipMapNearest}}};
    texture.setMinificationFilter(sampler.mipmaps
                                      ? mipmapped.at(static_cast<std::size_t>(sampler.minify))
                                            .at(static_cast<std::size_t>(sampler.betweenMipmaps))
                                      : filterOf(sampler.minify));
}

QAbstractTexture* newEmptyTexture(Qt3DCore::QNode* owner, TexelFormat format) {
    auto* texture = new QTexture2D(owner);
    texture->setFormat(static_cast<QAbstractTexture::TextureFormat>(texelLayoutOf(format).format));
    texture->addTextureImage(new TextureImage);
    return texture;
}

void setTexels(QAbstractTexture& texture, const QByteArray& bytes, QSize size, TexelFormat format) {
    texture.setSize(size.width(), size.height());
    static_cast<TextureImage*>(texture.textureImages().front())->set(bytes, size, format);
}

QAbstractTexture* newTexture(Qt3DCore::QNode* owner, const Image& image, TexelFormat format,
                             int maxSize) {
    const QSize size(static_cast<int>(image.width), static_cast<int>(image.height));
    if (std::max(size.width(), size.height()) > maxSize) {
        return newTexture(owner, halved(image), format, maxSize);
    }
    QAbstractTexture* texture = newEmptyTexture(owner, format);
    setTexels(*texture,
              {reinterpret_cast<const char*>(image.bytes.data()), std::ssize(image.bytes)}, size,
              format);
    return texture;
}

} // namespace

void setToCompareDepths(QAbstractTexture& texture) {
    texture.setComparisonMode(QAbstractTexture::CompareRefToTexture);
    texture.setComparisonFunction(QAbstractTexture::CompareLessEqual);
    texture.setMinificationFilter(QAbstractTexture::Linear);
    texture.setMagnificationFilter(QAbstractTexture::Linear);
}

MeshTextures TextureCache::texturesOf(const RenderMesh& mesh) {
    MeshTextures textures;
    const auto add = [&](const char* name, const RenderMap& map, bool isColour) {
        if (map.image) {
            textures.emplace_back(
                name, textureOf(map, isColour ? TexelFormat::Srgb : TexelFormat::Bytes));
        }
    };
    add("image", {mesh.image, mesh.sampler},
        look_ == Look::Realistic && mesh.surface != Surface::Impostor);
    add("metallicRoughnessMap", mesh.maps[MetallicRoughnessMap], false);
    add("normalMap", mesh.maps[NormalMap], false);
    add("occlusionMap", mesh.maps[OcclusionMap], false);
    add("emissiveMap", mesh.maps[EmissiveMap], true);
    return textures;
}

QAbstractTexture* TextureCache::textureOf(RenderMap map, TexelFormat format) {
    if (look_ == Look::Cartoon) { // Blending two mipmaps would double a software renderer's work.
        map.sampler.betweenMipmaps = TextureSampler::Filter::Nearest;
    }
    Entry& entry = entries_[{map.image.get(), map.sampler, format}];
    if (entry.texture == nullptr) {
        entry = {map.image, newTexture(owner_, *map.image, format, maxSize_)};
        setSampler(*entry.texture, map.sampler);
    }
    return entry.texture;
}

void TextureCache::dropUnused() {
    std::erase_if(entries_, [](const auto& known) {
        const bool unused = known.second.image.expired();
        if (unused) {
            delete known.second.texture;
        }
        return unused;
    });
}

DataTexture::DataTexture(Qt3DCore::QNode* owner, TexelFormat format)
    : texture_(newEmptyTexture(owner, format)), format_(format) {
    setTexels(*texture_, QByteArray(texelLayoutOf(format).bytes, 0), {1, 1}, format);
}

bool DataTexture::set(std::span<const std::byte> bytes, int width) {
    const QSize size(width,
                     static_cast<int>(std::ssize(bytes) / width / texelLayoutOf(format_).bytes));
    const bool resizes = size != QSize(texture_->width(), texture_->height());
    setTexels(*texture_, {reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)}, size,
              format_);
    return resizes;
}

JointTexture::JointTexture(Qt3DCore::QNode* owner)
    : texture_(newEmptyTexture(owner, TexelFormat::Vector)) {
    set({});
}

bool JointTexture::set(std::span<const glm::mat4x3> joints) {
    // All of it is sent for each frame, so it shrinks again once it is far too large.
    const auto needed = static_cast<int>(joints.size() / jointsInRow + 1);
    const bool resizes = needed > texture_->height() ||
                         texture_->height() > std::max(8 * needed, fewestJointRows) ||
                         texture_->height() < fewestJointRows;
    if (resizes) {
        texture_->setSize(3 * jointsInRow, std::max(needed + needed / 2, fewestJointRows));
    }
    const QSize texels(texture_->width(), texture_->height());
    QByteArray bytes(qsizetype{texels.width()} * texels.height() * qsizetype{sizeof(glm::vec4)}, 0);
    std::ranges::transform(joints, reinterpret_cast<glm::mat3x4*>(bytes.data()),
                           [](const glm::mat4x3& joint) { return glm::transpose(joint); });
    setTexels(*texture_, bytes, texels, TexelFormat::Vector);
    return resizes;
}

} // namespace populace
