#pragma once

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <new>

namespace tickpath {

// Starts as zeros, on a cache line. Unlike a vector's, its pages cost nothing until they are written,
// so a short search on a huge map pays only for what it touches.
template <class T>
class ZeroedArray {
 public:
  ZeroedArray() = default;
  explicit ZeroedArray(std::size_t size) : size_(size) {
    std::size_t bytes = size * sizeof(T) + cache_line;
    memory_.reset(std::calloc(bytes, 1));
    void* start = memory_.get();
    if (start == nullptr) throw std::bad_alloc();
    items_ = static_cast<T*>(std::align(cache_line, size * sizeof(T), start, bytes));
  }
  ZeroedArray(const ZeroedArray& other) : ZeroedArray(other.size_) {
    std::copy_n(other.items_, size_, items_);
  }
  ZeroedArray(ZeroedArray&& other) noexcept { swap(other); }
  ZeroedArray& operator=(ZeroedArray other) noexcept {
    swap(other);
    return *this;
  }
  ~ZeroedArray() = default;

  // Grows to at least this size. Growing drops the contents.
  void make_room(std::size_t size) {
    if (size > size_) *this = ZeroedArray(size);
  }

  std::size_t size() const { return size_; }
  T* data() { return items_; }
  const T* data() const { return items_; }
  T& operator[](std::size_t i) { return items_[i]; }
  const T& operator[](std::size_t i) const { return items_[i]; }

 private:
  static constexpr std::size_t cache_line = 64;
  struct Free {
    void operator()(void* memory) const { std::free(memory); }
  };

  void swap(ZeroedArray& other) noexcept {
    std::swap(memory_, other.memory_);
    std::swap(items_, other.items_);
    std::swap(size_, other.size_);
  }

  std::unique_ptr<void, Free> memory_;
  T* items_ = nullptr;
  std::size_t size_ = 0;
};

}  // namespace tickpath
