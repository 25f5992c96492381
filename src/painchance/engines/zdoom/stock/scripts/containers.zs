// The methods of dynamic arrays and maps, for each type of element.

struct DynArray_I8 native unsafe(internal) {
    native readonly int Size;
    native void Append(DynArray_I8 other);
    native void Clear();
    native void Copy(DynArray_I8 other);
    native void Delete(uint index, int deletecount = 1);
    native int Find(int item) const;
    native void Grow(uint amount);
    native void Insert(uint index, int item);
    native int Max() const;
    native void Move(DynArray_I8 other);
    native bool Pop();
    native int Push(int item);
    native int Reserve(uint amount);
    native void Resize(uint amount);
    native void ShrinkToFit();
}

struct DynArray_I16 native unsafe(internal) {
    native readonly int Size;
    native void Append(DynArray_I16 other);
    native void Clear();
    native void Copy(DynArray_I16 other);
    native void Delete(uint index, int deletecount = 1);
    native int Find(int item) const;
    native void Grow(uint amount);
    native void Insert(uint index, int item);
    native int Max() const;
    native void Move(DynArray_I16 other);
    native bool Pop();
    native int Push(int item);
    native int Reserve(uint amount);
    native void Resize(uint amount);
    native void ShrinkToFit();
}

struct DynArray_I32 native unsafe(internal) {
    native readonly int Size;
    native void Append(DynArray_I32 other);
    native void Clear();
    native void Copy(DynArray_I32 other);
    native void Delete(uint index, int deletecount = 1);
    native int Find(int item) const;
    native void Grow(uint amount);
    native void Insert(uint index, int item);
    native int Max() const;
    native void Move(DynArray_I32 other);
    native bool Pop();
    native int Push(int item);
    native vararg uint PushV(int item, ...);
    native int Reserve(uint amount);
    native void Resize(uint amount);
    native void ShrinkToFit();
}

struct DynArray_F32 native unsafe(internal) {
    native readonly int Size;
    native void Append(DynArray_F32 other);
    native void Clear();
    native void Copy(DynArray_F32 other);
    native void Delete(uint index, int deletecount = 1);
    native int Find(double item) const;
    native void Grow(uint amount);
    native void Insert(uint index, double item);
    native int Max() const;
    native void Move(DynArray_F32 other);
    native bool Pop();
    native int Push(double item);
    native int Reserve(uint amount);
    native void Resize(uint amount);
    native void ShrinkToFit();
}

struct DynArray_F64 native unsafe(internal) {
    native readonly int Size;
    native void Append(DynArray_F64 other);
    native void Clear();
    native void Copy(DynArray_F64 other);
    native void Delete(uint index, int deletecount = 1);
    native int Find(double item) const;
    native void Grow(uint amount);
    native void Insert(uint index, double item);
    native int Max() const;
    native void Move(DynArray_F64 other);
    native bool Pop();
    native int Push(double item);
    native int Reserve(uint amount);
    native void Resize(uint amount);
    native void ShrinkToFit();
}

struct DynArray_Ptr native unsafe(internal) {
    native readonly int Size;
    native void Append(DynArray_Ptr other);
    native void Clear();
    native void Copy(DynArray_Ptr other);
    native void Delete(uint index, int deletecount = 1);
    native int Find(voidptr item) const;
    native void Grow(uint amount);
    native void Insert(uint index, voidptr item);
    native int Max() const;
    native void Move(DynArray_Ptr other);
    native bool Pop();
    native int Push(voidptr item);
    native int Reserve(uint amount);
    native void Resize(uint amount);
    native void ShrinkToFit();
}

struct DynArray_Obj native unsafe(internal) {
    native readonly int Size;
    native void Append(DynArray_Obj other);
    native void Clear();
    native void Copy(DynArray_Obj other);
    native void Delete(uint index, int deletecount = 1);
    native int Find(Object item) const;
    native void Grow(uint amount);
    native void Insert(uint index, Object item);
    native int Max() const;
    native void Move(DynArray_Obj other);
    native bool Pop();
    native int Push(Object item);
    native int Reserve(uint amount);
    native void Resize(uint amount);
    native void ShrinkToFit();
}

struct DynArray_String native unsafe(internal) {
    native readonly int Size;
    native void Append(DynArray_String other);
    native void Clear();
    native void Copy(DynArray_String other);
    native void Delete(uint index, int deletecount = 1);
    native int Find(String item) const;
    native void Grow(uint amount);
    native void Insert(uint index, String item);
    native int Max() const;
    native void Move(DynArray_String other);
    native bool Pop();
    native int Push(String item);
    native vararg uint PushV(String item, ...);
    native int Reserve(uint amount);
    native void Resize(uint amount);
    native void ShrinkToFit();
}

struct Map_I32_I8 native unsafe(internal) {
    native bool CheckKey(int key) const;
    version("4.11") native int, bool CheckValue(int key) const;
    native void Clear();
    native void Copy(Map_I32_I8 other);
    native uint CountUsed() const;
    native int Get(int key);
    version("4.11") native int GetIfExists(int key) const;
    native void Insert(int key, int value);
    native void InsertNew(int key);
    native void Move(Map_I32_I8 other);
    native void Remove(int key);
    native void Swap(Map_I32_I8 other);
}

struct MapIterator_I32_I8 native unsafe(internal) {
    native int GetKey();
    native int GetValue();
    native bool Init(Map_I32_I8 other);
    native bool Next();
    native bool ReInit();
    native void SetValue(int value);
    native bool Valid();
}

struct Map_I32_I16 native unsafe(internal) {
    native bool CheckKey(int key) const;
    version("4.11") native int, bool CheckValue(int key) const;
    native void Clear();
    native void Copy(Map_I32_I16 other);
    native uint CountUsed() const;
    native int Get(int key);
    version("4.11") native int GetIfExists(int key) const;
    native void Insert(int key, int value);
    native void InsertNew(int key);
    native void Move(Map_I32_I16 other);
    native void Remove(int key);
    native void Swap(Map_I32_I16 other);
}

struct MapIterator_I32_I16 native unsafe(internal) {
    native int GetKey();
    native int GetValue();
    native bool Init(Map_I32_I16 other);
    native bool Next();
    native bool ReInit();
    native void SetValue(int value);
    native bool Valid();
}

struct Map_I32_I32 native unsafe(internal) {
    native bool CheckKey(int key) const;
    version("4.11") native int, bool CheckValue(int key) const;
    native void Clear();
    native void Copy(Map_I32_I32 other);
    native uint CountUsed() const;
    native int Get(int key);
    version("4.11") native int GetIfExists(int key) const;
    native void Insert(int key, int value);
    native void InsertNew(int key);
    native void Move(Map_I32_I32 other);
    native void Remove(int key);
    native void Swap(Map_I32_I32 other);
}

struct MapIterator_I32_I32 native unsafe(internal) {
    native int GetKey();
    native int GetValue();
    native bool Init(Map_I32_I32 other);
    native bool Next();
    native bool ReInit();
    native void SetValue(int value);
    native bool Valid();
}

struct Map_I32_F32 native unsafe(internal) {
    native bool CheckKey(int key) const;
    version("4.11") native double, bool CheckValue(int key) const;
    native void Clear();
    native void Copy(Map_I32_F32 other);
    native uint CountUsed() const;
    native double Get(int key);
    version("4.11") native double GetIfExists(int key) const;
    native void Insert(int key, double value);
    native void InsertNew(int key);
    native void Move(Map_I32_F32 other);
    native void Remove(int key);
    native void Swap(Map_I32_F32 other);
}

struct MapIterator_I32_F32 native unsafe(internal) {
    native int GetKey();
    native double GetValue();
    native bool Init(Map_I32_F32 other);
    native bool Next();
    native bool ReInit();
    native void SetValue(double value);
    native bool Valid();
}

struct Map_I32_F64 native unsafe(internal) {
    native bool CheckKey(int key) const;
    version("4.11") native double, bool CheckValue(int key) const;
    native void Clear();
    native void Copy(Map_I32_F64 other);
    native uint CountUsed() const;
    native double Get(int key);
    version("4.11") native double GetIfExists(int key) const;
    native void Insert(int key, double value);
    native void InsertNew(int key);
    native void Move(Map_I32_F64 other);
    native void Remove(int key);
    native void Swap(Map_I32_F64 other);
}

struct MapIterator_I32_F64 native unsafe(internal) {
    native int GetKey();
    native double GetValue();
    native bool Init(Map_I32_F64 other);
    native bool Next();
    native bool ReInit();
    native void SetValue(double value);
    native bool Valid();
}

struct Map_I32_Obj native unsafe(internal) {
    native bool CheckKey(int key) const;
    version("4.11") native Object, bool CheckValue(int key) const;
    native void Clear();
    native void Copy(Map_I32_Obj other);
    native uint CountUsed() const;
    native Object Get(int key);
    version("4.11") native Object GetIfExists(int key) const;
    native void Insert(int key, Object value);
    native void InsertNew(int key);
    native void Move(Map_I32_Obj other);
    native void Remove(int key);
    native void Swap(Map_I32_Obj other);
}

struct MapIterator_I32_Obj native unsafe(internal) {
    native int GetKey();
    native Object GetValue();
    native bool Init(Map_I32_Obj other);
    native bool Next();
    native bool ReInit();
    native void SetValue(Object value);
    native bool Valid();
}

struct Map_I32_Ptr native unsafe(internal) {
    native bool CheckKey(int key) const;
    version("4.11") native voidptr, bool CheckValue(int key) const;
    native void Clear();
    native void Copy(Map_I32_Ptr other);
    native uint CountUsed() const;
    native voidptr Get(int key);
    version("4.11") native voidptr GetIfExists(int key) const;
    native void Insert(int key, voidptr value);
    native void InsertNew(int key);
    native void Move(Map_I32_Ptr other);
    native void Remove(int key);
    native void Swap(Map_I32_Ptr other);
}

struct MapIterator_I32_Ptr native unsafe(internal) {
    native int GetKey();
    native voidptr GetValue();
    native bool Init(Map_I32_Ptr other);
    native bool Next();
    native void SetValue(voidptr value);
}

struct Map_I32_Str native unsafe(internal) {
    native bool CheckKey(int key) const;
    version("4.11") native String, bool CheckValue(int key) const;
    native void Clear();
    native void Copy(Map_I32_Str other);
    native uint CountUsed() const;
    native String Get(int key);
    version("4.11") native String GetIfExists(int key) const;
    native void Insert(int key, String value);
    native void InsertNew(int key);
    native void Move(Map_I32_Str other);
    native void Remove(int key);
    native void Swap(Map_I32_Str other);
}

struct MapIterator_I32_Str native unsafe(internal) {
    native int GetKey();
    native String GetValue();
    native bool Init(Map_I32_Str other);
    native bool Next();
    native bool ReInit();
    native void SetValue(String value);
    native bool Valid();
}

struct Map_Str_I8 native unsafe(internal) {
    native bool CheckKey(String key) const;
    version("4.11") native int, bool CheckValue(String key) const;
    native void Clear();
    native void Copy(Map_Str_I8 other);
    native uint CountUsed() const;
    native int Get(String key);
    version("4.11") native int GetIfExists(String key) const;
    native void Insert(String key, int value);
    native void InsertNew(String key);
    native void Move(Map_Str_I8 other);
    native void Remove(String key);
    native void Swap(Map_Str_I8 other);
}

struct MapIterator_Str_I8 native unsafe(internal) {
    native String GetKey();
    native int GetValue();
    native bool Init(Map_Str_I8 other);
    native bool Next();
    native bool ReInit();
    native void SetValue(int value);
    native bool Valid();
}

struct Map_Str_I16 native unsafe(internal) {
    native bool CheckKey(String key) const;
    version("4.11") native int, bool CheckValue(String key) const;
    native void Clear();
    native void Copy(Map_Str_I16 other);
    native uint CountUsed() const;
    native int Get(String key);
    version("4.11") native int GetIfExists(String key) const;
    native void Insert(String key, int value);
    native void InsertNew(String key);
    native void Move(Map_Str_I16 other);
    native void Remove(String key);
    native void Swap(Map_Str_I16 other);
}

struct MapIterator_Str_I16 native unsafe(internal) {
    native String GetKey();
    native int GetValue();
    native bool Init(Map_Str_I16 other);
    native bool Next();
    native bool ReInit();
    native void SetValue(int value);
    native bool Valid();
}

struct Map_Str_I32 native unsafe(internal) {
    native bool CheckKey(String key) const;
    version("4.11") native int, bool CheckValue(String key) const;
    native void Clear();
    native void Copy(Map_Str_I32 other);
    native uint CountUsed() const;
    native int Get(String key);
    version("4.11") native int GetIfExists(String key) const;
    native void Insert(String key, int value);
    native void InsertNew(String key);
    native void Move(Map_Str_I32 other);
    native void Remove(String key);
    native void Swap(Map_Str_I32 other);
}

struct MapIterator_Str_I32 native unsafe(internal) {
    native String GetKey();
    native int GetValue();
    native bool Init(Map_Str_I32 other);
    native bool Next();
    native bool ReInit();
    native void SetValue(int value);
    native bool Valid();
}

struct Map_Str_F32 native unsafe(internal) {
    native bool CheckKey(String key) const;
    version("4.11") native double, bool CheckValue(String key) const;
    native void Clear();
    native void Copy(Map_Str_F32 other);
    native uint CountUsed() const;
    native double Get(String key);
    version("4.11") native double GetIfExists(String key) const;
    native void Insert(String key, double value);
    native void InsertNew(String key);
    native void Move(Map_Str_F32 other);
    native void Remove(String key);
    native void Swap(Map_Str_F32 other);
}

struct MapIterator_Str_F32 native unsafe(internal) {
    native String GetKey();
    native double GetValue();
    native bool Init(Map_Str_F32 other);
    native bool Next();
    native bool ReInit();
    native void SetValue(double value);
    native bool Valid();
}

struct Map_Str_F64 native unsafe(internal) {
    native bool CheckKey(String key) const;
    version("4.11") native double, bool CheckValue(String key) const;
    native void Clear();
    native void Copy(Map_Str_F64 other);
    native uint CountUsed() const;
    native double Get(String key);
    version("4.11") native double GetIfExists(String key) const;
    native void Insert(String key, double value);
    native void InsertNew(String key);
    native void Move(Map_Str_F64 other);
    native void Remove(String key);
    native void Swap(Map_Str_F64 other);
}

struct MapIterator_Str_F64 native unsafe(internal) {
    native String GetKey();
    native double GetValue();
    native bool Init(Map_Str_F64 other);
    native bool Next();
    native bool ReInit();
    native void SetValue(double value);
    native bool Valid();
}

struct Map_Str_Obj native unsafe(internal) {
    native bool CheckKey(String key) const;
    version("4.11") native Object, bool CheckValue(String key) const;
    native void Clear();
    native void Copy(Map_Str_Obj other);
    native uint CountUsed() const;
    native Object Get(String key);
    version("4.11") native Object GetIfExists(String key) const;
    native void Insert(String key, Object value);
    native void InsertNew(String key);
    native void Move(Map_Str_Obj other);
    native void Remove(String key);
    native void Swap(Map_Str_Obj other);
}

struct MapIterator_Str_Obj native unsafe(internal) {
    native String GetKey();
    native Object GetValue();
    native bool Init(Map_Str_Obj other);
    native bool Next();
    native bool ReInit();
    native void SetValue(Object value);
    native bool Valid();
}

struct Map_Str_Ptr native unsafe(internal) {
    native bool CheckKey(String key) const;
    version("4.11") native voidptr, bool CheckValue(String key) const;
    native void Clear();
    native void Copy(Map_Str_Ptr other);
    native uint CountUsed() const;
    native voidptr Get(String key);
    version("4.11") native voidptr GetIfExists(String key) const;
    native void Insert(String key, voidptr value);
    native void InsertNew(String key);
    native void Move(Map_Str_Ptr other);
    native void Remove(String key);
    native void Swap(Map_Str_Ptr other);
}

struct MapIterator_Str_Ptr native unsafe(internal) {
    native String GetKey();
    native voidptr GetValue();
    native bool Init(Map_Str_Ptr other);
    native bool Next();
    native bool ReInit();
    native void SetValue(voidptr value);
    native bool Valid();
}

struct Map_Str_Str native unsafe(internal) {
    native bool CheckKey(String key) const;
    version("4.11") native String, bool CheckValue(String key) const;
    native void Clear();
    native void Copy(Map_Str_Str other);
    native uint CountUsed() const;
    native String Get(String key);
    version("4.11") native String GetIfExists(String key) const;
    native void Insert(String key, String value);
    native void InsertNew(String key);
    native void Move(Map_Str_Str other);
    native void Remove(String key);
    native void Swap(Map_Str_Str other);
}

struct MapIterator_Str_Str native unsafe(internal) {
    native String GetKey();
    native String GetValue();
    native bool Init(Map_Str_Str other);
    native bool Next();
    native bool ReInit();
    native void SetValue(String value);
    native bool Valid();
}
