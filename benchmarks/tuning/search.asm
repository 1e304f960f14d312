; Searching and comparing strings, and copying backwards.
; expect: E14F
%define FRAMES 8000
%include "frame.inc"
frame:  push ds
        push es
        pop ds
        xor dx, dx
        imul ax, bp, 57
        imul bx, bp, 9973
        and bx, 7FFFh
        mov [bx + 100], ax
        mov cx, 64000
.find:  repne scasb
        jcxz .compare
        inc dx
        jmp .find
.compare: xor si, si
        mov di, 32000
        mov cx, 32000
.same:  repe cmpsb
        jcxz .move
        inc dx
        jmp .same
.move:  std
        mov si, 63000
        mov di, 63007
        mov cx, 30000
        rep movsb
        cld
        mov [63000], dl
        pop ds
        ret
