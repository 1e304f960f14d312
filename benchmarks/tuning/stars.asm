; Records in memory: a star field with 32-bit random numbers and division.
; expect: A70B
%define FRAMES 14000
%include "frame.inc"
frame:  mov si, field
.star:  mov di, [si + 6]
        mov byte [es:di], 0
        sub word [si + 4], 3
        jg .project
        imul eax, [seed], 1103515245
        add eax, 12345
        mov [seed], eax
        mov [si], eax
        shr eax, 22
        add ax, 256
        mov [si + 4], ax
.project:
        mov cx, [si + 4]
        add cx, 256
        mov ax, [si]
        cwd
        idiv cx
        mov di, ax
        mov ax, [si + 2]
        cwd
        idiv cx
        imul ax, 320
        add di, ax
        add di, 320 * 100 + 160
        mov [si + 6], di
        mov [es:di], ch
        add si, 8
        cmp si, field + 8 * 2000
        jb .star
        ret
seed:   dd 1
field:  times 8 dw 0
