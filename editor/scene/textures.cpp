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

class TexelGenerator : public QTextureImageDataGenerator {
public:
    TexelGenerator(const QByteArray& bytes, QSize size, bool floats)
        : data_(QTextureImageDataPtr::create()) {
        data_->setTarget(QOpenGLTexture::Target2D);
        data_->setFormat(floats ? QOpenGLTexture::RGBA32F : QOpenGLTexture::RGBA8_UNorm);
        data_->setPixelFormat(QOpenGLTexture::RGBA);
        data_->setPixelType(floats ? QOpenGLTexture::Float32 : QOpenGLTexture::UInt8);
        data_->setWidth(size.width());
        data_->setHeight(size.height());
        data_->setDepth(1);
        data_->setFaces(1);
        data_->setLayers(1);
        data_->setMipLevels(1);
        data_->setData(bytes, floats ? 16 : 4, false);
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
    void set(const QByteArray& bytes, QSize size, bool floats) {
        generator_ = QSharedPointer<TexelGenerator>::create(bytes, size, floats);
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
    // Blending two mipmaps would double a software renderer's work.
    texture.setMinificationFilter(!sampler.mipmaps ? filterOf(sampler.minify)
                                  : sampler.minify == TextureSampler::Filter::Linear
                                      ? QAbstractTexture::LinearMipMapNearest
                                      : QAbstractTexture::NearestMipMapNearest);
}

QAbstractTexture* newTexture(Qt3DCore::QNode* owner, const Image& image, int maxSize) {
    const QSize size(static_cast<int>(image.width), static_cast<int>(image.height));
    if (std::max(size.width(), size.height()) > maxSize) {
        return newTexture(owner, halved(image), maxSize);
    }
    auto* layer = new TextureImage;
    layer->set({reinterpret_cast<const char*>(image.bytes.data()), std::ssize(image.bytes)}, size,
               false);
    auto* texture = new QTexture2D(owner);
    texture->setFormat(QAbstractTexture::RGBA8_UNorm);
    texture->setSize(size.width(), size.height());
    texture->addTextureImage(layer);
    return texture;
}

} // namespace

QAbstractTexture* TextureCache::textureOf(const RenderMesh& mesh, int maxSize) {
    if (!mesh.image) {
        return nullptr;
    }
    Entry& entry = entries_[{mesh.image.get(), mesh.sampler}];
    if (entry.texture == nullptr) {
        entry = {mesh.image, newTexture(owner_, *mesh.image, maxSize)};
        setSampler(*entry.texture, mesh.sampler);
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

JointTexture::JointTexture(Qt3DCore::QNode* owner) : texture_(new QTexture2D(owner)) {
    texture_->setFormat(QAbstractTexture::RGBA32F);

    texture_->addTextureImage(new TextureImage);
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
    static_cast<TextureImage*>(texture_->textureImages().front())->set(bytes, texels, true);
    return resizes;
}

} // namespace populace
